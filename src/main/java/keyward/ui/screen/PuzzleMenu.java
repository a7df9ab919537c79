package keyward.ui.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleSet;
import keyward.ui.PuzzleText;
import org.jspecify.annotations.Nullable;

/** The list of puzzles, with the player's best beside each minimum. */
final class PuzzleMenu {
    private final Window window;
    private final Host host;
    private final Scene scene;

    PuzzleMenu(Window window, Host host, Scene scene) {
        this.window = window;
        this.host = host;
        this.scene = scene;
    }

    /** The run that the player chose, or null to carry on with this one. */
    @Nullable
    OpenRun ask(OpenRun current) throws Host.Unavailable {
        PuzzleRun puzzle = current.puzzle();
        return puzzle == null
                ? ask(host.campaign(), 0)
                : ask(puzzle.set(), puzzle.standing(false).number());
    }

    /** Goes on from a solved puzzle to the next unsolved one, or to the list if there is none. */
    @Nullable
    OpenRun next(PuzzleRun solved) throws Host.Unavailable {
        int playing = solved.standing(false).number();
        int next = playing == 0 ? 0 : solved.set().unsolvedAfter(playing);
        return next == 0 ? ask(solved.set(), playing) : solved.set().open(next);
    }

    /** The first item is the daily puzzle in the campaign's list, and the campaign in a file's. */
    private @Nullable OpenRun ask(PuzzleSet set, int playing) throws Host.Unavailable {
        boolean campaign = set.equals(host.campaign());
        List<PuzzleSet.Entry> entries = set.entries();
        List<Dialog.Item> items = new ArrayList<>(List.of(
                campaign
                        ? new Dialog.Item("     Daily puzzle", "the same for everyone today")
                        : new Dialog.Item("     The campaign", "")));
        for (PuzzleSet.Entry entry : entries) {
            String mark = entry.perfect() ? "*" : entry.solved() ? "+" : " ";
            items.add(new Dialog.Item(
                    String.format(Locale.ROOT, "%s %2d %s", mark, entry.number(), PuzzleText.title(entry)),
                    PuzzleText.status(entry)));
        }
        int choice = Dialog.menu(scene, "Puzzles: " + PuzzleText.progress(entries), List.of(), items)
                .unnumbered()
                .at(playing > 0 ? playing : set.unsolvedAfter(0))
                .ask(window);
        if (choice == 0) {
            return campaign ? host.dailyPuzzle() : ask(host.campaign(), 0);
        }
        return choice == Dialog.CANCELLED || (campaign && choice == playing) ? null : set.open(choice);
    }
}
