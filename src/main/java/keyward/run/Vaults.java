package keyward.run;

import java.util.ArrayList;
import java.util.List;
import keyward.content.words.TrueWord;
import keyward.rules.Feature;
import keyward.rules.Step;
import org.jspecify.annotations.Nullable;

/** Which vaults the player can reach, and which words fit their seals. */
public final class Vaults {
    private Vaults() {}

    /** The sealed vaults that the player is on or touching, even by a corner, in reading order. */
    public static List<Feature> inReach(Game game) {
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

    /** The first vault in reach whose seal this word fits. */
    public static @Nullable Feature openedBy(Game game, String word) {
        for (Feature vault : inReach(game)) {
            if (fits(vault.text(), word)) {
                return leavesTheFloor(game, word) ? null : vault;
            }
        }
        return null;
    }

    /** Such a word leaves a vault sealed, since the door's choice of boons would take the place of the vault's. */
    private static boolean leavesTheFloor(Game game, String word) {
        TrueWord known = game.hero().trueWord(word);
        Step step = known == null ? null : game.view().preview(Casting.action(game, known));
        return step != null && step.state().escaped();
    }

    static boolean anyFits(List<Feature> vaults, CharSequence word) {
        for (int i = 0; i < vaults.size(); i++) {
            if (fits(vaults.get(i).text(), word)) {
                return true;
            }
        }
        return false;
    }

    static boolean fits(String seal, CharSequence word) {
        boolean fits = seal.length() == word.length();
        for (int i = 0; fits && i < word.length(); i++) {
            fits = seal.charAt(i) == '_' || seal.charAt(i) == word.charAt(i);
        }
        return fits;
    }
}
