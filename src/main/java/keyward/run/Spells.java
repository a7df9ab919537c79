package keyward.run;

import java.util.ArrayList;
import java.util.List;
import keyward.generation.TrueWord;
import keyward.rules.Action;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Move;
import keyward.rules.Rules;
import keyward.rules.Step;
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
        return wasted && opens(game, word) == null ? Refusal.UNHURT : null;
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

    /** The sealed vaults that the player is on or touching, even by a corner, in reading order. */
    static List<Feature> vaultsInReach(Game game) {
        List<Feature> vaults = new ArrayList<>();
        for (Feature feature : game.floor().features()) {
            if (feature.type() == Feature.Type.VAULT
                    && game.floor().grid().touching(game.state().player(), feature.tile())
                    && game.unusedFeatureAt(feature.tile()) != null) {
                vaults.add(feature);
            }
        }
        return vaults;
    }

    /** The first sealed vault in reach. */
    public static @Nullable Feature vaultInReach(Game game) {
        List<Feature> vaults = vaultsInReach(game);
        return vaults.isEmpty() ? null : vaults.get(0);
    }

    /** The first vault in reach whose seal this word fits. */
    public static @Nullable Feature opens(Game game, String word) {
        for (Feature vault : vaultsInReach(game)) {
            if (fits(vault.text(), word)) {
                return leavesTheFloor(game, word) ? null : vault;
            }
        }
        return null;
    }

    /** Such a word leaves a vault sealed, since the door's choice of boons would take the place of the vault's. */
    private static boolean leavesTheFloor(Game game, String word) {
        TrueWord known = known(game, word);
        Step step = known == null ? null : Rules.preview(game.floor(), game.state(), known.action());
        return step != null && step.state().escaped();
    }

    /** The health that Poet gives back for a word that led to this step, or would by this preview. */
    public static int poetHealing(Game game, String word, Step step) {
        boolean poem = game.hero().has(Boon.POET) && word.length() >= Boon.POEM_LENGTH;
        return poem
                        && !step.state().dead()
                        && step.state().health() < game.hero().maxHealth()
                        && slays(step)
                ? 1
                : 0;
    }

    /** Whether the player's own blow slew, rather than spikes or another monster in the same turn. */
    private static boolean slays(Step step) {
        List<Event> events = step.events();
        for (int i = 1; i < events.size(); i++) {
            Event cause = events.get(i - 1);
            if (events.get(i).type() == Event.Type.SLAIN && cause.type() == Event.Type.HIT && cause.actor() == null) {
                return true;
            }
        }
        return false;
    }

    private static boolean fits(String pattern, String word) {
        boolean fits = pattern.length() == word.length();
        for (int i = 0; fits && i < word.length(); i++) {
            fits = pattern.charAt(i) == '_' || pattern.charAt(i) == word.charAt(i);
        }
        return fits;
    }
}
