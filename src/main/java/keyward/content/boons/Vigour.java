package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.rules.Cause;
import keyward.rules.Event;

/** Lets words pay for actions. */
final class Vigour extends Boon {
    Vigour() {
        super("vigour", Build.BRAWL, "Each monster that a word slays gives back a spent use of an action.");
    }

    @Override
    public List<Reward> onSlain(Event.Slain slain) {
        return slain.cause() instanceof Cause.ByWord ? List.of(new Reward.RestoreUse()) : List.of();
    }

    @Override
    public boolean rare() {
        return true;
    }
}
