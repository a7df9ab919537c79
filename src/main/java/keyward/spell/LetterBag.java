package keyward.spell;

import keyward.random.Rng;

/** Draws letters for a rack. The bag never runs out, and leans toward whatever keeps the rack able to spell. */
public final class LetterBag {
    private static final String VOWELS = "aaaaeeeeeeiiiooou";
    private static final String CONSONANTS = "bcccddddfgghhkllllmmnnnnppprrrrrssssstttttvwy";

    /** A letter that the rack already holds is put back this many times. */
    private static final int REDRAWS = 2;

    private LetterBag() {}

    /** The new letters. They keep a rack at about two vowels in five. */
    public static String draw(String rack, int count, Rng rng) {
        StringBuilder held = new StringBuilder(rack);
        for (int i = 0; i < count; i++) {
            String from = 5 * Rack.vowels(held.toString()) < 2 * held.length() ? VOWELS : CONSONANTS;
            char letter = from.charAt(rng.below(from.length()));
            for (int again = 0; again < REDRAWS && held.indexOf(String.valueOf(letter)) >= 0; again++) {
                letter = from.charAt(rng.below(from.length()));
            }
            held.append(letter);
        }
        return held.substring(rack.length());
    }
}
