package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.spell.Spell;

/** Rewards the dear word over the cheap one. */
final class Bingo extends Boon {
    Bingo() {
        super("bingo", Build.EPIC, "A word that spends 5 letters from your rack fills it again.");
    }

    @Override
    public List<Reward> onWord(Spell spell) {
        return spell.cost().length() >= 5 ? List.of(new Reward.Draw(Integer.MAX_VALUE)) : List.of();
    }
}
