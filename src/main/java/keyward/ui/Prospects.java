package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import keyward.rules.Feature;
import keyward.run.CastOption;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Vaults;
import org.jspecify.annotations.Nullable;

/**
 * How much there is to find in one position, told without giving a word away.
 *
 * @param best the best common words, best first
 * @param vaultWords how many common words would open a vault in reach
 */
public record Prospects(Game game, List<CastOption> best, int vaultWords) {
    private static final int OFFERED = 8;

    /** A word is worth pointing out once it strikes this many. */
    private static final int CROWD = 2;

    static Prospects of(Game game, Spellbook spellbook) {
        return new Prospects(
                game, spellbook.best(game, OFFERED), Vaults.inReach(game).isEmpty() ? 0 : spellbook.vaultAnswers(game));
    }

    /** Whether enough monsters are in view to be worth a search that the player has not asked for. */
    public static boolean crowded(Game game) {
        return game.status() == Status.PLAYING
                && game.offer().isEmpty()
                && game.view().seen().monsters().size() >= CROWD;
    }

    /** The best common word that strikes anything, or null. */
    public @Nullable CastOption strongest() {
        return best.stream().filter(option -> option.struck() > 0).findFirst().orElse(null);
    }

    /** As in "3 can be slain", or nothing unless the best word strikes several. */
    public String headline() {
        CastOption option = strongest();
        return option == null || option.struck() < CROWD ? "" : count(option);
    }

    private static String count(CastOption option) {
        return option.slain() >= option.struck()
                ? option.slain() + " can be slain"
                : option.struck() + " can be struck";
    }

    /** What the best word does, and how many fit the vault in reach, a sentence each. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        List<Feature> vaults = Vaults.inReach(game);
        if (!vaults.isEmpty()) {
            String seals = String.join(
                    " or ",
                    vaults.stream().map(vault -> Describer.seal(vault.text())).toList());
            sentences.add(
                    vaultWords == 0
                            ? "No common word from your letters fits " + seals + "."
                            : English.count(vaultWords, "common word") + (vaultWords == 1 ? " fits " : " fit ") + seals
                                    + ".");
        }
        CastOption option = strongest();
        if (option != null) {
            boolean some = option.slain() > 0 && option.slain() < option.struck();
            sentences.add("A common word of " + option.word().length() + " letters "
                    + (option.slain() >= option.struck() ? "slays " + option.slain() : "strikes " + option.struck())
                    + (some ? " and slays " + option.slain() : "") + ".");
        } else if (vaults.isEmpty()) {
            sentences.add(
                    Spellbook.targets(game).monsters().isEmpty()
                            ? Reasons.noTarget(game)
                            : "No common word strikes from here.");
        }
        return sentences;
    }
}
