package keyward.content.boons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.random.Rng;
import keyward.rules.Boards;
import keyward.rules.Clock;
import keyward.rules.Event;
import keyward.rules.Floor;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Rules;
import keyward.rules.Step;
import keyward.run.CastOption;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Turn;
import keyward.solver.Proof;
import keyward.spell.LetterBag;
import keyward.spell.Link;
import keyward.spell.Rack;
import keyward.spell.ThreadSearch;
import keyward.ui.Reasons;
import keyward.words.Automaton;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold under every boon in the table, alone and among others, on random floors. */
class BoonAgreementTest {
    private static final Spellbook BOOK = new Spellbook(Dictionary.shipped());

    /** Between them they have every shape that a boon asks for. */
    private static final List<String> WORDS = List.of("ark", "trot", "seeds", "roared", "mounting");

    private static final int FLOORS = 14;

    static List<Boon> table() {
        return Boons.ALL;
    }

    /** A crowded floor, with some monsters awake. On every other one the boon has four more beside it. */
    private static Game game(Boon boon, int number) {
        Rng rng = new Rng(100L * Boons.ALL.indexOf(boon) + number);
        Floor floor = Boards.random(rng, 12, 6, 14, Clock.STOPPED);
        Game start = Game.start(
                Dungeon.of(null, Difficulty.STANDARD, null, List.of(new Level(floor, null, 1, null, Proof.NONE, 0))));
        List<Monster> monsters = start.state().monsters().stream()
                .map(monster -> rng.chance(60) ? monster.awake() : monster)
                .toList();
        List<Boon> boons = new ArrayList<>(List.of(boon));
        while (number % 2 == 1 && boons.size() < Hero.SLOTS) {
            boons.add(Boons.ALL.get(rng.below(Boons.ALL.size())));
        }
        Hero hero = new Hero(20, LetterBag.draw("", 5, rng), boons, List.of(), List.of(), List.of("sat"));
        return Maps.with(Maps.with(start, hero), Maps.withMonsters(start.state().withHealth(15), monsters));
    }

    private static Game holding(Game game, String rack) {
        return Maps.with(game, game.hero().withRack(rack));
    }

    /** Tries each monster at each later place. With the whole word in the rack, every start of a thread is a thread. */
    private static void allThreads(Game rich, String word, List<Link> thread, List<List<Link>> found) {
        Grid grid = rich.floor().grid();
        for (int place = thread.isEmpty() ? 1 : thread.get(thread.size() - 1).place() + 1;
                place <= word.length();
                place++) {
            for (Monster monster : rich.state().monsters()) {
                List<Link> longer = Stream.concat(
                                thread.stream(),
                                Stream.of(new Link(place, grid.x(monster.tile()), grid.y(monster.tile()))))
                        .toList();
                if (rich.preview(new Command.Cast(word, longer)) != null) {
                    found.add(longer);
                    allThreads(rich, word, longer, found);
                }
            }
        }
    }

    private static List<Event> ownWounds(List<Event> events) {
        return events.stream()
                .filter(event ->
                        event instanceof Event.Wound wound && wound.cause().player())
                .toList();
    }

    private static void assertPreviewIsExact(Game game, Command.Cast cast) {
        Step preview = game.preview(cast);
        Turn turn = Maps.turn(game, cast);
        Supplier<String> where =
                () -> cast.text() + " " + game.hero().boons() + "\n" + Maps.draw(game.floor(), game.state());
        assertEquals(
                preview.state().health() + Casting.healing(game, cast, preview),
                turn.after().health(),
                where);
        assertEquals(preview.state().player(), turn.after().state().player(), where);
        assertEquals(ownWounds(preview.events()), ownWounds(turn.events()), where);
        assertEquals(Casting.spell(game, cast).instant() ? 0 : 1, turn.after().turn(), where);
        assertEquals("", Rack.missing(game.hero().rack(), Casting.cost(game, cast)), where);
    }

    @ParameterizedTest
    @MethodSource("table")
    void searchPreviewPlayAndRefusalAgree(Boon boon) {
        int threads = 0;
        for (int number = 0; number < FLOORS; number++) {
            for (String word : WORDS) {
                Game game = holding(game(boon, number), word.substring(number % 3));
                List<List<Link>> legal = new ArrayList<>();
                allThreads(holding(game, word), word, List.of(), legal);
                legal.removeIf(thread -> game.play(new Command.Cast(word, thread)) instanceof Refusal);
                legal.forEach(thread -> assertPreviewIsExact(game, new Command.Cast(word, thread)));

                Set<List<Link>> searched = new HashSet<>();
                ThreadSearch.visit(
                        Spellbook.targets(game),
                        game.hero().rack(),
                        Automaton.compile(List.of(word)),
                        "",
                        spelling -> spelling.struck() == 0 || !spelling.heeded() || searched.add(spelling.thread()));
                assertEquals(
                        Set.copyOf(legal), searched, word + " " + game.hero().boons());

                Command.Cast typed = Spellbook.cast(game, word);
                Refusal refusal = BOOK.check(game, typed);
                assertEquals(legal.isEmpty(), refusal != null, word);
                if (refusal == null) {
                    assertTrue(BOOK.canComplete(game, word), word);
                } else {
                    assertFalse(Reasons.refused(refusal, game, typed).isBlank());
                }
                threads += legal.size();
            }
        }
        assertTrue(threads > 0, "no thread was tried");
    }

    @ParameterizedTest
    @MethodSource("table")
    void whatIsSuggestedCanBeCastAndFreeTurnsRunOut(Boon boon) {
        for (int number = 0; number < 4; number++) {
            Game game = game(boon, number);
            for (CastOption option : BOOK.plainest(game)) {
                assertNull(BOOK.check(game, option.command()));
            }
            List<CastOption> best = BOOK.best(game, 1);
            assertTrue(!best.isEmpty() || BOOK.plainest(game).isEmpty());
            for (int casts = 0; !best.isEmpty() && game.turn() == 0; casts++) {
                assertTrue(casts < 30, "free turns");
                assertNull(BOOK.check(game, best.get(0).command()));
                assertPreviewIsExact(game, best.get(0).command());
                game = Maps.turn(game, best.get(0).command()).after();
                best = BOOK.best(game, 1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("table")
    void aPlainMoveDoesWhatItWouldWithNoBoon(Boon boon) {
        for (int number = 0; number < FLOORS; number++) {
            Game game = game(boon, number);
            for (Move move : Move.ALL) {
                Step step = Rules.step(game.floor(), game.state(), move);
                assertEquals(
                        step == null ? null : step.state(),
                        game.play(new Command.Go(move)) instanceof Turn turn
                                ? turn.after().state()
                                : null);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("table")
    void summonedMonstersGiveNoScoreOrHealth(Boon boon) {
        Game start = holding(game(boon, 0), "stare");
        Game game = Maps.with(
                start,
                Maps.withMonsters(
                        start.state(),
                        start.state().monsters().stream()
                                .map(old -> new Monster(
                                        old.tile(), old.kind(), old.health(), old.mood(), 0, old.aim(), 0, true))
                                .toList()));
        for (CastOption option : BOOK.best(game, 20)) {
            Game after = Maps.turn(game, option.command()).after();
            assertEquals(0, after.tally().score());
            assertTrue(after.health() <= game.health());
        }
    }

    @Test
    void eachBoonIsOneShortSentenceAndEachBuildCanFillTheSlots() {
        Boons.ALL.forEach(boon -> assertTrue(boon.effect().length() <= 72, boon.effect()));
        for (Build build : EnumSet.complementOf(EnumSet.of(Build.ANY))) {
            List<Boon> boons =
                    Boons.ALL.stream().filter(boon -> boon.build() == build).toList();
            assertTrue(boons.stream().filter(boon -> !boon.rare()).count() >= Hero.SLOTS, build.id());
            assertTrue(boons.stream().anyMatch(Boon::rare), build.id());
        }
    }
}
