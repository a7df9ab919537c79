package keyward.run;

import keyward.generation.TrueWord;
import keyward.rules.Action;
import keyward.rules.Feature;
import keyward.rules.Move;
import keyward.rules.Rules;
import org.jspecify.annotations.Nullable;

/** What a word would do, given that it is one. */
public final class Spells {
    public static final int MIN_LENGTH = 3;

    private Spells() {}

    static @Nullable Refusal refusal(Game game, String word) {
        if (word.length() < MIN_LENGTH) {
            return Refusal.TOO_SHORT;
        }
        if (!Rack.missing(game.hero().rack(), word).isEmpty()) {
            return Refusal.NOT_IN_RACK;
        }
        TrueWord known = known(game, word);
        boolean wasted = known != null && known.action() instanceof Action.Heal && wounds(game) == 0;
        return wasted ? Refusal.UNHURT : null;
    }

    /** What the rules are asked to do when this word is cast. */
    public static Action action(Game game, String word) {
        TrueWord known = known(game, word);
        Action action = known == null ? new Action.Smite(word, game.hero().power(word)) : known.action();
        if (action instanceof Action.Heal heal) {
            return new Action.Heal(Math.min(heal.amount(), wounds(game)));
        }
        boolean onlyOpens = opens(game, word) != null && Rules.preview(game.floor(), game.state(), action) == null;
        return onlyOpens ? Move.WAIT : action;
    }

    private static int wounds(Game game) {
        return game.hero().maxHealth() - game.health();
    }

    /** The true word that this is, if the player has learnt it. Until then it is an ordinary word. */
    public static @Nullable TrueWord known(Game game, String word) {
        TrueWord named = TrueWord.named(word);
        return named != null && game.hero().words().contains(named) ? named : null;
    }

    /** The sealed vault that the player is on or touching, even by a corner. */
    public static @Nullable Feature vaultInReach(Game game) {
        for (Feature feature : game.floor().features()) {
            if (feature.type() == Feature.Type.VAULT
                    && game.floor().grid().touching(game.state().player(), feature.tile())
                    && game.unusedFeatureAt(feature.tile()) != null) {
                return feature;
            }
        }
        return null;
    }

    /** The vault in reach, if this word fits its seal. */
    public static @Nullable Feature opens(Game game, String word) {
        Feature vault = vaultInReach(game);
        return vault != null && fits(vault.text(), word) ? vault : null;
    }

    static boolean fits(String pattern, String word) {
        boolean fits = pattern.length() == word.length();
        for (int i = 0; fits && i < word.length(); i++) {
            fits = pattern.charAt(i) == '_' || pattern.charAt(i) == word.charAt(i);
        }
        return fits;
    }
}
