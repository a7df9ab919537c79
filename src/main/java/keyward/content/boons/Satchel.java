package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;

/** A longer rack. */
final class Satchel extends Boon {
    Satchel() {
        super("satchel", Build.EPIC, "+3 rack space, filled with E, A and S.");
    }

    @Override
    public int rackSpace() {
        return 3;
    }

    @Override
    public List<Reward> onTaken() {
        return List.of(new Reward.Letters("eas"));
    }
}
