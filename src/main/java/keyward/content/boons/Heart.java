package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;

/** More health for the rest of the run. */
final class Heart extends Boon {
    Heart() {
        super("heart", "+1 maximum health, and heal 1. Twice a run at most.");
    }

    @Override
    public List<Reward> onTaken() {
        return List.of(new Reward.MaxHealth(1), new Reward.Heal(1));
    }

    @Override
    public int mostTaken() {
        return 2;
    }
}
