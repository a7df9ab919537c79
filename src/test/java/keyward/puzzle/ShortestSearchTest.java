package keyward.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.random.Rng;
import keyward.rules.Clock;
import keyward.rules.Floor;
import keyward.rules.FloorBuilder;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.solver.Proof;
import keyward.spell.LetterBag;
import keyward.storage.BadFileException;
import keyward.storage.format.DungeonFile;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;

class ShortestSearchTest {
    private static final Dictionary WORDS = Dictionary.shipped();
    private static final Spellbook BOOK = new Spellbook(WORDS);

    private static Game game(String json) throws BadFileException {
        return Game.start(DungeonFile.parse(json.replace('\'', '"'), "test", Difficulty.STANDARD));
    }

    private static Shortest solve(String json) throws BadFileException {
        return ShortestSearch.withWords(game(json), BOOK, ShortestSearch.Limit.FULL);
    }

    /** Plays every list of commands, with no bound and no memory, and finds its words another way than the search does. */
    private static long bruteForce(Game game, int turns) {
        if (game.visit().damage() > 0 || game.turn() > turns || game.status() != Status.PLAYING) {
            return game.status() == Status.WON && game.visit().damage() == 0 && game.turn() <= turns ? 1 : 0;
        }
        List<Command> commands = new ArrayList<>(List.of(Command.Simple.DESCEND));
        for (Move move : Move.ALL) {
            commands.add(new Command.Go(move));
            game.hero().actions().stream()
                    .filter(boon -> boon.aimed() == (move != Move.WAIT))
                    .forEach(boon -> commands.add(new Command.Use(boon, move)));
        }
        StringBuilder letters = new StringBuilder(game.hero().rack());
        game.state().monsters().forEach(monster -> letters.append(monster.letter()));
        for (String word : WORDS.commonFromRack(letters.toString())) {
            Spellbook.threads(game, word).forEach(option -> commands.add(option.command()));
        }
        long wins = 0;
        for (Command command : commands) {
            wins += game.play(command) instanceof Turn turn ? bruteForce(turn.after(), turns) : 0;
        }
        return wins;
    }

    private static Floor randomFloor(Rng rng) {
        List<Kind> kinds = Monsters.ALL.stream().filter(kind -> !kind.boss()).toList();
        GridBuilder sketch = new GridBuilder(4, 2, Terrain.FLOOR);
        sketch.set(
                sketch.tile(rng.between(2, 3), 2), List.of(Terrain.values()).get(rng.below(Terrain.values().length)));
        FloorBuilder floor = new FloorBuilder(sketch.finish())
                .player(1, rng.between(1, 2))
                .key(4, 1)
                .door(4, 2);
        floor.monster(kinds.get(rng.below(kinds.size())), rng.chance(80), 2, 1);
        floor.monster(kinds.get(rng.below(kinds.size())), rng.chance(80), 3, 1);
        List<Boon> actions = Boons.ALL.stream().filter(boon -> boon.uses() > 0).toList();
        List<String> boons =
                rng.chance(25) ? List.of(actions.get(rng.below(actions.size())).id()) : List.of();
        return floor.build(Clock.STOPPED, Kit.puzzle(LetterBag.draw("", rng.between(1, 3), rng), 1, boons));
    }

    @Test
    void agreesWithBruteForceOnTheMinimumAndOnHowManyReachIt() {
        int deepest = 6;
        int solved = 0;
        int withWords = 0;
        for (int seed = 0; seed < 150; seed++) {
            Floor floor = randomFloor(new Rng(seed));
            Game start = ShortestSearch.alone(new Level(floor, null, 1, null, Proof.NONE, 0), Difficulty.STANDARD);
            Shortest found = ShortestSearch.withWords(start, BOOK, ShortestSearch.Limit.positions(20_000));
            boolean within = found.solved() && found.turns() <= deepest;
            String which = "seed " + seed;
            if (found.exact()) {
                assertEquals(0, bruteForce(start, within ? found.turns() - 1 : deepest), which);
            }
            if (within) {
                assertEquals(bruteForce(start, found.turns()), found.solutions().longValueExact(), which);
                assertEquals(
                        Status.WON,
                        found.route().get(found.route().size() - 1).after().status(),
                        which);
                solved++;
                withWords += found.commands().toString().contains("cast") ? 1 : 0;
            }
        }
        assertTrue(solved >= 30 && withWords >= 10, solved + " solved, " + withWords + " with words");
    }

    /** The search's bound rests on this. */
    @Test
    void noMonsterOrTerrainMovesOrShieldsThePlayer() {
        for (Kind kind : Monsters.ALL) {
            for (Terrain terrain : Terrain.values()) {
                GridBuilder sketch = new GridBuilder(14, 9, Terrain.FLOOR);
                IntStream.of(1, 2, 3).forEach(x -> sketch.set(sketch.tile(x, 2), terrain));
                Floor floor = new FloorBuilder(sketch.finish())
                        .player(2, 3)
                        .key(12, 5)
                        .door(12, 1)
                        .monster(kind, true, 5, 5)
                        .build(Clock.STOPPED, Kit.NONE);
                Rng rng = new Rng(kind.letter());
                State state = floor.arrive(99);
                for (int i = 0; i < 60; i++) {
                    Move move = Move.ALL.get(rng.below(Move.ALL.size()));
                    Step step = Rules.step(floor, state, move);
                    int from = state.player();
                    state = step == null ? state : step.state();
                    assertTrue(
                            state.player() == from
                                    || state.player() == floor.grid().next(from, move),
                            kind + " on " + terrain);
                    assertEquals(List.of(), state.effects());
                }
            }
        }
    }

    @Test
    void aWordOfSevenLettersTakesNoTurn() throws BadFileException {
        Shortest found = solve("{'puzzle':true,'awake':true,'rack':'unning','map':['@r!+']}");
        assertEquals(List.of("cast running", "east", "east", "east"), found.commands());
        assertEquals(3, found.turns());
    }

    @Test
    void aBoonMayBeatTheWalk() throws BadFileException {
        assertEquals(
                List.of("leap east", "east"),
                solve("{'puzzle':true,'boons':['leap'],'map':['@:!+']}").commands());
    }

    @Test
    void countsPastWhatALongHolds() throws BadFileException {
        Shortest found =
                solve("{'width':41,'height':40,'player':{'x':1,'y':1},'key':{'x':40,'y':40},'door':{'x':41,'y':40}}");
        // The ways to order 39 steps east and 39 south.
        assertEquals("27217014869199032015600", found.solutions().toString());
    }

    @Test
    void saysThatThereIsNoSolutionOnlyAfterTryingEverything() throws BadFileException {
        String blocked = "{'puzzle':true,'awake':true,'map':['@..o..o!+']}";
        assertEquals(
                Shortest.Result.IMPOSSIBLE,
                solve("{'puzzle':true,'map':['@^!+']}").result());
        assertEquals(
                Shortest.Result.OUT_OF_BUDGET,
                ShortestSearch.withWords(game(blocked), BOOK, ShortestSearch.Limit.positions(2))
                        .result());
        Shortest cramped = ShortestSearch.withWords(game(blocked), BOOK, new ShortestSearch.Limit(1000, 3000));
        assertEquals(Shortest.Result.OUT_OF_MEMORY, cramped.result());
        assertEquals(List.of(8, false), List.of(cramped.turns(), cramped.exact()));
    }
}
