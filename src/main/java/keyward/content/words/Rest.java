package keyward.content.words;

import java.util.List;
import keyward.content.Reward;

/** A new floor's worth of actions. */
final class Rest extends TrueWord {
    Rest() {
        super("rest", "restores every use of your boons");
    }

    @Override
    public List<Reward> rewards() {
        return List.of(new Reward.RestoreUses());
    }
}
