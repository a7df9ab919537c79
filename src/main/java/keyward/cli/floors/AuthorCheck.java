package keyward.cli.floors;

import java.util.List;
import keyward.cli.play.Script;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Status;
import keyward.storage.Printable;
import org.jspecify.annotations.Nullable;

/**
 * What came of playing a floor's {@code solution}.
 *
 * @param fault why it does not win unhurt, or null if it does
 * @param leftOver its lines after the floor was left
 */
record AuthorCheck(
        List<String> commands, int turns, @Nullable String fault, List<String> leftOver) {
    static AuthorCheck of(Script script, Dungeon floor, List<String> lines) {
        Script.Result result = script.play(floor, lines);
        Game end = result.game();
        String last = "command " + result.used() + ", " + Printable.quoted(lines.get(result.used() - 1)) + ",";
        String fault = null;
        if (result.error() != null) {
            fault = last + " is refused: " + Printable.of(result.error()).replaceFirst("\\.$", "");
        } else if (end.status() == Status.DEAD) {
            fault = last + " is fatal";
        } else if (end.status() == Status.PLAYING) {
            fault = "it ends before the floor is left";
        } else if (end.visit().damage() > 0) {
            fault = "it costs " + end.visit().damage() + " health";
        }
        return new AuthorCheck(
                lines.subList(0, result.used()),
                end.turn(),
                fault,
                fault == null ? lines.subList(result.used(), lines.size()) : List.of());
    }

    boolean works() {
        return fault == null;
    }
}
