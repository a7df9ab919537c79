package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import keyward.generation.Difficulty;
import keyward.grid.Move;
import keyward.rules.Maps;
import keyward.rules.State;
import keyward.storage.format.DungeonFile;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;

/** The tutorial's lessons must need what they teach. Each search here is exhaustive. */
class TutorialTest {
    private static final Spellbook BOOK = new Spellbook(Dictionary.shipped());
    private static final int LESSONS = 5;

    private static Dungeon tutorial() throws Exception {
        return DungeonFile.parse(Files.readString(Path.of("saves/tutorial.json")), "tutorial", Difficulty.STANDARD);
    }

    private static Game lesson(int depth) throws Exception {
        return Game.start(
                Dungeon.of(null, Difficulty.STANDARD, null, List.of(tutorial().level(depth))));
    }

    /** Whether plain moves and some words can win. The clock is the only thing that is not compared. */
    private static boolean winnable(Game start, Function<Game, List<CastOption>> words) {
        Set<List<Object>> seen = new HashSet<>();
        Deque<Game> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Game game = open.remove();
            State state = game.state();
            if (game.status() == Status.WON) {
                return true;
            }
            if (!state.dead()
                    && seen.add(List.of(state.player(), state.hasKey(), List.copyOf(state.monsters()), game.hero()))) {
                List<Command> commands = new ArrayList<>();
                Move.ALL.forEach(move -> commands.add(new Command.Go(move)));
                words.apply(game)
                        .forEach(option ->
                                Spellbook.threads(game, option.word()).forEach(way -> commands.add(way.command())));
                for (Command command : commands) {
                    if (game.play(command) instanceof Turn turn) {
                        open.add(turn.after());
                    }
                }
            }
        }
        return false;
    }

    @Test
    void plainMovesWinNoLesson() throws Exception {
        for (int depth = 1; depth <= LESSONS; depth++) {
            assertFalse(winnable(lesson(depth), game -> List.of()), "floor " + depth);
        }
    }

    @Test
    void tabWinsTheFirstLessonButNoneWithSeveralMonsters() throws Exception {
        assertTrue(winnable(lesson(1), BOOK::plainest));
        assertFalse(winnable(lesson(3), BOOK::plainest));
        assertFalse(winnable(lesson(5), BOOK::plainest));
    }

    @Test
    void theStepIsNeeded() throws Exception {
        assertFalse(BOOK.canComplete(lesson(4), ""));
    }

    @Test
    void theIntendedWordsWinWithNoWarningOnTheWay() throws Exception {
        Game game = Game.start(tutorial());
        for (int depth = 1; depth <= LESSONS; depth++) {
            assertEquals(depth, game.depth());
            assertFalse(game.level().doubtful());
            for (String text : game.level().notes().solution()) {
                Command command =
                        text.startsWith("cast ") ? Spellbook.cast(game, text.substring(5)) : Command.parse(text);
                if (command instanceof Command.Cast cast) {
                    assertNull(BOOK.check(game, cast), text);
                }
                game = Maps.turn(game, command).after();
            }
        }
        assertEquals(game.dungeon().floors(), game.depth());
        assertFalse(game.level().doubtful());
    }

    @Test
    void aWastedRackComesBackWithUndo() throws Exception {
        Game start = lesson(3);
        Run run = new Run(Mode.PRACTICE, start);
        run.play(Spellbook.cast(start, "sea"));
        assertEquals(Status.DEAD, run.game().status());
        run.play(Command.Simple.UNDO);
        assertEquals(start, run.game());
    }
}
