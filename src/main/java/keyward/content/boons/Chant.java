package keyward.content.boons;

import keyward.spell.Rack;

/** Leaves only consonants to find, for a player who can do without short words. */
final class Chant extends Boon {
    Chant() {
        super("chant", Build.EPIC, "Vowels are free, but words of under 5 fail, and -3 rack space.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public String freeLetters() {
        return Rack.VOWELS;
    }

    @Override
    public int shortestWord() {
        return 5;
    }

    @Override
    public int rackSpace() {
        return -3;
    }
}
