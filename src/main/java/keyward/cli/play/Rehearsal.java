package keyward.cli.play;

import java.util.concurrent.atomic.AtomicBoolean;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.solver.Bot;
import keyward.solver.BotPlayer;
import keyward.storage.format.History;
import keyward.ui.screen.Screens;

/**
 * Has a bot play, record and draw a dungeon of its own, off screen and off disk, while the player takes in the first
 * frame. Java has then compiled a turn's code before the first key needs it. See docs/performance.md.
 */
final class Rehearsal {
    /** Java compiles a method after about 200 calls. */
    private static final int TURNS = 260;

    /** A bot that dies or is stuck starts again, this many times at most. */
    private static final int MOST_RUNS = 10;

    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private Rehearsal() {}

    static void startOnce() {
        if (!STARTED.getAndSet(true)) {
            var unused = Background.start("rehearsal", Rehearsal::play);
        }
    }

    /** Returns how many turns were played. */
    static int play() {
        Dungeon dungeon = Dungeon.generated(Seed.of(1), Generator.STANDARD);
        int played = 0;
        for (int run = 0; run < MOST_RUNS && played < TURNS; run++) {
            History scratch = History.begin("rehearsal", Mode.ORDINARY, Game.start(dungeon), null);
            BotPlayer bot = new BotPlayer(Bot.DODGER);
            while (played < TURNS
                    && scratch.current().status() == Status.PLAYING
                    && scratch.run().play(choose(bot, scratch.current())) instanceof Turn turn) {
                scratch.add(turn);
                played++;
            }
            Screens.film(scratch, frame -> {});
        }
        return played;
    }

    private static Command choose(BotPlayer bot, Game game) {
        return game.offer().isEmpty()
                ? new Command.Go(bot.choose(game.view()))
                : new Command.Choose(game.offer().get(0));
    }
}
