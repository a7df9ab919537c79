package keyward.generation;

import java.util.List;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.random.Deck;
import keyward.random.Seed;
import keyward.rules.Feature;

/** What inscriptions and vault seals say. The lists are fixed here so that no dictionary can change a floor. */
public final class Carvings {
    /**
     * A fresh rack of seven opens each with a common word between one and two times in three, usually with only two or
     * three answers. So a vault is a puzzle, and a reason to save letters.
     */
    public static final List<String> VAULT_PATTERNS = List.of(
            "____e", "____s", "____r", "___e_", "___a_", "__a__", "__e__", "__i__", "_a___", "_e___", "_i___", "_o___",
            "_a_e_", "a____", "s____", "____e_");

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
