package keyward.spell;

import java.util.Comparator;
import java.util.Optional;

/** Sums on a rack of letters, which is a lower-case string. */
public final class Rack {

    public static final String VOWELS = "aeiou";

    /** Roughly from the letter that makes the fewest short words to the one that makes the most. */
    private static final String BY_USE = "qjzxvkfywbhgmcupdnolitrsae";

    /** Shorter words first, and then those of more everyday letters. */
    public static final Comparator<String> PLAINEST_FIRST = Comparator.comparingInt(String::length)
            .thenComparingInt(word -> -word.chars().map(BY_USE::indexOf).sum());

    private Rack() {}

    /** The letters of a word that the rack lacks. */
    public static String missing(String rack, String word) {
        return without(word, rack);
    }

    /** The rack less one of each of the given letters. */
    public static String without(String rack, String letters) {
        StringBuilder rest = new StringBuilder(rack);
        for (int i = 0; i < letters.length(); i++) {
            int at = rest.indexOf(letters.substring(i, i + 1));
            if (at >= 0) {
                rest.deleteCharAt(at);
            }
        }
        return rest.toString();
    }

    /**
     * The letter that an overfull rack can best spare: a repeat first, then one of whichever of vowels and consonants
     * it has too many of, then the least useful.
     */
    public static char leastUseful(String rack) {
        boolean tooManyVowels = 5 * vowels(rack) > 2 * rack.length();
        char worst = rack.charAt(0);
        int leastWorth = Integer.MAX_VALUE;
        for (int i = 0; i < rack.length(); i++) {
            char letter = rack.charAt(i);
            int worth = BY_USE.indexOf(letter)
                    + (rack.indexOf(letter) == rack.lastIndexOf(letter) ? 2 * BY_USE.length() : 0)
                    + (vowel(letter) == tooManyVowels ? 0 : BY_USE.length());
            if (worth < leastWorth) {
                leastWorth = worth;
                worst = letter;
            }
        }
        return worst;
    }

    /** The vowel that makes the most words, which is what a thief takes. */
    public static Optional<Character> bestVowel(String rack) {
        return rack.chars()
                .mapToObj(letter -> (char) letter)
                .filter(Rack::vowel)
                .max(Comparator.comparingInt(letter -> BY_USE.indexOf(letter)));
    }

    static int vowels(String rack) {
        int vowels = 0;
        for (int i = 0; i < rack.length(); i++) {
            vowels += vowel(rack.charAt(i)) ? 1 : 0;
        }
        return vowels;
    }

    public static boolean vowel(char letter) {
        return VOWELS.indexOf(letter) >= 0;
    }
}
