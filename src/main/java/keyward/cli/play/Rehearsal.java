package keyward.cli.play;

import keyward.grid.Grid;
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
 * Has a bot play, record and draw the dungeon, off screen and off disk, while the player takes in the first frame. Java
 * has then loaded and compiled a turn's code before the first key needs it.
 */
final class Rehearsal {
    /** Java compiles a method after about 200 calls. */
    private static final int TURNS = 260;

    private Rehearsal() {}

    /** Returns the scratch run. A large floor is not rehearsed, as that would compete with the real game. */
    static History play(Dungeon dungeon) {
        History scratch = History.begin("rehearsal", Mode.ORDINARY, dungeon, null);
        if (scratch.start().floor().grid().tileLimit() > Grid.SMALL) {
            return scratch;
        }
        BotPlayer pilot = new BotPlayer(Bot.DODGER);
        for (int i = 0; i < TURNS && scratch.current().status() == Status.PLAYING; i++) {
            Game game = scratch.current();
            Command command = game.offer().isEmpty()
                    ? new Command.Go(pilot.choose(game.view()))
                    : new Command.Choose(game.offer().get(0));
            if (scratch.run().play(command) instanceof Turn turn) {
                scratch.add(turn);
            }
        }
        Screens.film(scratch, frame -> {});
        return scratch;
    }
}
