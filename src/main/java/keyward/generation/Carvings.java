package keyward.generation;

import java.util.List;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.random.Deck;
import keyward.random.Seed;
import keyward.rules.Feature;

/** What inscriptions and vault seals say. The lists are fixed here so that no dictionary can change a floor. */
public final class Carvings {
    /** Each has many common answers made from the letters of early monsters and runes. */
    public static final List<String> VAULT_PATTERNS = List.of(
            "_a_e", "_ea_", "_oa_", "_o_e", "_ar_", "_or_", "_a_t", "_o_t", "r_a_", "t_a_", "_e_r", "_ra_", "r__e",
            "t__e", "__te", "__re", "_e_t", "_at_", "s_a_", "_o_r", "r__t", "_i_e", "_ai_", "s__e");

    private Carvings() {}

    /** The text for the carving at a depth. A run meets every true word before it meets one twice. */
    static String text(Feature.Type type, Seed seed, int depth) {
        if (type == Feature.Type.VAULT) {
            return VAULT_PATTERNS.get(seed.stream("vault", depth, 0).below(VAULT_PATTERNS.size()));
        }
        List<TrueWord> words = TrueWords.ALL;
        int[] order = new int[words.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        Deck deck = new Deck(order, seed.stream("inscriptions", 0, 0));
        int card = 0;
        for (int i = 0; i <= (depth - 1) % words.size(); i++) {
            card = deck.draw();
        }
        return words.get(card).word();
    }
}
