package keyward.content.boons;

import keyward.rules.Monster;

/** Lets a thread span a loose pack. */
final class Silk extends Boon {
    Silk() {
        super("silk", Build.WEAVE, "A thread stretches 1 tile farther from each monster to the next.");
    }

    @Override
    public int hop(int letters, boolean first, Monster to) {
        return first ? letters : letters - 1;
    }
}
