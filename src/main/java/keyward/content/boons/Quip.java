package keyward.content.boons;

import keyward.spell.Spell;

/** Turns the shortest words into a volley, and gives up the long ones. */
final class Quip extends Boon {
    Quip() {
        super("quip", Build.PATTER, "A word of 3 letters takes no turn, but words of over 5 fail.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.length() == 3 ? spell.takingNoTurn() : spell;
    }

    @Override
    public int longestWord() {
        return 5;
    }
}
