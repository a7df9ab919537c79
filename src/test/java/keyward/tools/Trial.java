package keyward.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.run.Visit;

/**
 * How one bot's run went.
 *
 * @param casts the ordinary words that it cast
 * @param quietTurns turns with no monster awake in view
 * @param wounds health lost on each floor reached
 */
record Trial(Game end, List<Command.Cast> casts, int quietTurns, List<Integer> wounds) {
    static Trial of(Player player, Game start, Consumer<Turn> watcher) {
        List<Command.Cast> casts = new ArrayList<>();
        int[] quiet = {0};
        Game end = player.play(start, turn -> {
            if (turn.command() instanceof Command.Cast cast && !cast.thread().isEmpty()) {
                casts.add(cast);
            }
            quiet[0] += turn.command() instanceof Command.Go
                            && !turn.before().view().threatened()
                    ? 1
                    : 0;
            watcher.accept(turn);
        });
        return new Trial(
                end, casts, quiet[0], end.visits().stream().map(Visit::damage).toList());
    }

    boolean won() {
        return end.status() == Status.WON;
    }

    boolean died() {
        return end.status() == Status.DEAD;
    }

    boolean stalled() {
        return end.status() == Status.PLAYING;
    }
}
