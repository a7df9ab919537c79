package keyward.content.boons;

import keyward.rules.Monster;

/** Gives short words the reach of long ones. */
final class Spyglass extends Boon {
    Spyglass() {
        super("spyglass", Build.PATTER, "A thread's first monster may be 2 tiles farther away.");
    }

    @Override
    public int hop(int letters, boolean first, Monster to) {
        return first ? letters - 2 : letters;
    }
}
