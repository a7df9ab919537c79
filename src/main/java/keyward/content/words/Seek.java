package keyward.content.words;

import java.util.List;
import keyward.content.Reward;

/** Shows the ground, though not who is on it. */
final class Seek extends TrueWord {
    Seek() {
        super("seek", "maps the whole floor");
    }

    @Override
    public List<Reward> rewards() {
        return List.of(new Reward.MapFloor());
    }
}
