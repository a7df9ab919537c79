package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;

/** Health now. */
final class Feast extends Boon {
    Feast() {
        super("feast", "Heal 3.");
    }

    @Override
    public List<Reward> onTaken() {
        return List.of(new Reward.Heal(3));
    }

    @Override
    public boolean wasted(int wounds) {
        return wounds < 2;
    }
}
