package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.rules.Cause;
import keyward.rules.Event;

/** Makes fighting by hand the way to fill the rack. */
final class Trophy extends Boon {
    Trophy() {
        super("trophy", Build.BRAWL, "A monster slain by anything but a word also draws you a letter.");
    }

    @Override
    public List<Reward> onSlain(Event.Slain slain) {
        return slain.cause() instanceof Cause.ByWord ? List.of() : List.of(new Reward.Draw(1));
    }

    @Override
    public boolean rare() {
        return true;
    }
}
