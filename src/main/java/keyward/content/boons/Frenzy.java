package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.spell.Spell;

/** Trades health for time. */
final class Frenzy extends Boon {
    Frenzy() {
        super("frenzy", Build.EPIC, "Every word takes no turn, but you lose 2 maximum health for good.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.takingNoTurn();
    }

    @Override
    public List<Reward> onTaken() {
        return List.of(new Reward.MaxHealth(-2));
    }
}
