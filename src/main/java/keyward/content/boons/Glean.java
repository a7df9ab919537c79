package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.rules.Cause;
import keyward.rules.Event;

/** Saves the letters that a short word would use up. */
final class Glean extends Boon {
    Glean() {
        super("glean", Build.PATTER, "A monster slain by a word of 3 or 4 letters leaves its letter.");
    }

    @Override
    public List<Reward> onSlain(Event.Slain slain) {
        return slain.cause() instanceof Cause.ByWord by && by.word().length() <= 4
                ? List.of(new Reward.Letters(String.valueOf(slain.kind().letter())))
                : List.of();
    }
}
