package keyward.content.boons;

import keyward.rules.Monster;
import keyward.rules.Mood;

/** Takes geometry out of a fight with monsters that cannot move. */
final class Dream extends Boon {
    Dream() {
        super("dream", Build.STEALTH, "A sleeping or stunned monster is always in reach of the next letter.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public int hop(int letters, boolean first, Monster to) {
        return to.mood() == Mood.ASLEEP || to.mood() == Mood.STUNNED ? 1 : letters;
    }
}
