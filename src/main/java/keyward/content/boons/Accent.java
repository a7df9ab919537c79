package keyward.content.boons;

import keyward.spell.Rack;

/** Makes the vowel monsters the easiest to thread. */
final class Accent extends Boon {
    Accent() {
        super("accent", Build.WEAVE, "A monster whose letter is a vowel can lend any vowel.");
    }

    @Override
    public String alsoLends(char letter) {
        return Rack.vowel(letter) ? Rack.VOWELS : "";
    }
}
