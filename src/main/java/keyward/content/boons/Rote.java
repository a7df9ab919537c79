package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;

/** Makes true words part of every floor. */
final class Rote extends Boon {
    Rote() {
        super("rote", Build.PATTER, "Your true words are free again on each new floor.");
    }

    @Override
    public List<Reward> onArrival() {
        return List.of(new Reward.RenewTrueWords());
    }
}
