package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;

/** Takes the searching out of a floor. */
final class Compass extends Boon {
    Compass() {
        super("compass", Build.STEALTH, "Know where the key and the door are on every floor.");
    }

    @Override
    public List<Reward> onFloor() {
        return List.of(new Reward.ShowKeyAndDoor());
    }
}
