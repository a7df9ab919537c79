package keyward.spell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Grid;
import keyward.random.Rng;
import keyward.rules.Boards;
import keyward.rules.Clock;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Scene;
import keyward.rules.Step;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Tally;
import keyward.run.Turn;
import keyward.solver.Proof;
import keyward.ui.Reasons;
import keyward.words.Automaton;
import org.junit.jupiter.api.Test;

/** The thread rule, and what a word costs and earns. */
class ThreadTest {
    private static Scene great() {
        return Scene.of("@:r:t").holding("aeg");
    }

    private static String struck(Scene scene, String word) {
        return Spellbook.cast(scene.game(), word).text();
    }

    private static String why(Scene scene, String word) {
        Command cast = Spellbook.cast(scene.game(), word);
        return Reasons.refused((Refusal) scene.game().play(cast), scene.game(), cast);
    }

    @Test
    void aWordRunsFromThePlayerThroughTheMonstersALetterATile() {
        assertEquals("cast great 2@3,1 5@5,1", struck(great(), "great"));
        assertEquals("cast grate 2@3,1 4@5,1", struck(great(), "grate"));
        assertEquals("cast are 2@3,1", struck(great(), "are"));
        assertEquals(List.of(), great().play("cast great").state().monsters());
    }

    @Test
    void aRefusalSaysWhatIsInTheWay() {
        assertEquals("The rat is 2 away, so R must be 2nd or later.", why(great(), "rage"));
        assertEquals("The toad is 2 past the rat, so T must be 4th or later.", why(great(), "art"));
        assertEquals("Your rack lacks S and another E.", why(great(), "agrees"));
        assertEquals("It strikes nothing: a word needs a monster's letter (R, T).", why(great(), "age"));
        assertEquals(
                "The gargoyle is stone, and lends no letter.",
                why(Scene.of("@g").holding("ae"), "age"));
        assertEquals(
                "The warden ignores words of under 5 letters.",
                why(Scene.of("@w").holding("ae"), "awe"));
        assertEquals("No monster is in view to strike.", why(Scene.of("@\".r").holding("are"), "are"));
    }

    @Test
    void monstersStandingInOrderNeedNoRack() {
        assertEquals("cast rat 1@2,1 2@3,1 3@4,1", struck(Scene.of("@rat"), "rat"));
    }

    @Test
    void aDiagonalStepCountsAsOneAndAWallIsGoneAround() {
        assertEquals("cast are 2@3,3", struck(Scene.of("""
                @..
                ...
                ..r
                """).holding("ae"), "are"));
        Scene walled = Scene.of("""
                ..r..
                .....
                @###.
                .....
                ..t..
                """).holding("aeo");
        assertEquals("The toad is 4 past the rat, so T must be 6th or later.", why(walled, "orate"));
    }

    @Test
    void aRecordedThreadIsCheckedAgainstTheRule() {
        for (String thread : List.of("2@5,1", "2@3,1 3@5,1", "2@2,1", "2@99,1")) {
            great().holding("aegrt").refuses("cast art " + thread, Refusal.NO_TARGET);
        }
        great().holding("aegrt")
                .refuses("cast great 5@5,1 2@3,1", Refusal.NO_TARGET)
                .refuses("cast are 4@3,1", Refusal.NO_TARGET);
        Scene.of("@r").holding("oa").refuses("cast roar 1@2,1 4@2,1", Refusal.NO_TARGET);
        Scene.of("@\"r").holding("ae").refuses("cast are 2@3,1", Refusal.NO_TARGET);
    }

    @Test
    void theRackPaysForTheRestAndOnlyAMonsterSlainByHandLeavesItsLetter() {
        assertEquals("g", great().play("cast are").game().hero().rack());
        assertEquals("gr", Scene.of("@r").holding("g").walk("E").game().hero().rack());
    }

    @Test
    void eachMonsterAfterTheFirstAndEachLetterAfterTheFifthDrawsOne() {
        assertEquals(0, lettersLeft("@.r", "geat", "great"));
        assertEquals(1, lettersLeft("@.r.t", "gea", "great"));
        assertEquals(2, lettersLeft("@.r.t", "geas", "greats"));
    }

    private static int lettersLeft(String map, String rack, String word) {
        return Scene.of(map)
                .holding(rack)
                .play("cast " + word)
                .game()
                .hero()
                .rack()
                .length();
    }

    @Test
    void lengthDealsMoreThenDrawsThenTakesNoTurn() {
        Scene.of("@:o").holding("rt").play("cast rot").leaves(Mood.HUNTING, 2);
        assertEquals(
                "",
                Scene.of("@:o")
                        .holding("rte")
                        .play("cast rote")
                        .leaves(Mood.HUNTING, 1)
                        .game()
                        .hero()
                        .rack());
        Game five = Scene.of("@w")
                .holding("ater")
                .play("cast water")
                .leaves(Mood.AIMING, 9)
                .game();
        assertEquals(List.of(0, 1), List.of(five.hero().rack().length(), five.turn()));
        Game seven = Scene.of("R@W")
                .holding("eather")
                .play("cast weather 1@3,1")
                .tells("Hurt Broke Broke Aimed")
                .game();
        assertEquals(List.of(2, 0, 5), List.of(seven.hero().rack().length(), seven.turn(), seven.health()));
    }

    @Test
    void aWordWorksOnceARun() {
        Scene.of("@:r:r")
                .holding("aeae")
                .play("cast are")
                .refuses("cast are", Refusal.ALREADY_CAST)
                .refuses("cast at", Refusal.TOO_SHORT);
    }

    @Test
    void aWordScoresItsLengthSquaredForEachMonsterThatWasDealt() {
        assertEquals(
                2 * 25 + 2 * Tally.KILL,
                great().play("cast great").game().tally().score());
        assertEquals(
                0,
                Scene.of("@.N")
                        .holding("ae")
                        .walk(".")
                        .play("cast are")
                        .game()
                        .tally()
                        .score());
    }

    @Test
    void aSleeperThatIsStruckWakesItsPack() {
        Scene.of("@::r.t.:.t   @::..T.:.t").holding("ea").play("cast ear").costs(0);
    }

    @Test
    void threadsWithTheSameResultAreOfferedOnceAndTheBestComesFirst() {
        List<CastOption> options =
                Spellbook.threads(Scene.of("R@:r").holding("oar").game(), "roar");
        assertEquals(
                List.of("cast roar 1@1,1 4@4,1", "cast roar 1@1,1", "cast roar 4@4,1"),
                options.stream().map(option -> option.command().text()).toList());
    }

    /** Every way to give some of a word's places to some of the monsters. */
    private static void assignments(Game game, String word, List<Link> thread, Set<List<Link>> legal) {
        if (game.play(new Command.Cast(word, thread)) instanceof Turn turn) {
            legal.add(thread);
            assertEquals(
                    new Step(turn.after().state(), turn.events()).harm(),
                    game.preview(turn.command()).harm());
        }
        Grid grid = game.floor().grid();
        for (int place = thread.isEmpty() ? 1 : thread.get(thread.size() - 1).place() + 1;
                place <= word.length();
                place++) {
            for (Monster monster : game.state().monsters()) {
                if (monster.letter() == word.charAt(place - 1)) {
                    Link link = new Link(place, grid.x(monster.tile()), grid.y(monster.tile()));
                    assignments(
                            game,
                            word,
                            Stream.concat(thread.stream(), Stream.of(link)).toList(),
                            legal);
                }
            }
        }
    }

    @Test
    void theSearchFindsExactlyTheThreadsThatTheRuleAllows() {
        int found = 0;
        for (int seed = 0; seed < 300; seed++) {
            Rng rng = new Rng(seed);
            Floor floor = Boards.random(rng, 7, 6, 14, Clock.STOPPED);
            Game start = Game.start(Dungeon.of(
                    null, Difficulty.STANDARD, null, List.of(new Level(floor, null, 1, null, Proof.NONE, 0))));
            for (String word : List.of("stare", "roar", "blows", "mounting")) {
                Game game = Maps.with(start, start.hero().withRack(word.substring(rng.below(3))));
                Set<List<Link>> legal = new HashSet<>();
                assignments(game, word, List.of(), legal);
                Set<List<Link>> searched = new HashSet<>();
                ThreadSearch.visit(
                        Spellbook.targets(game),
                        game.hero().rack(),
                        Automaton.compile(List.of(word)),
                        "",
                        spelling -> spelling.struck() == 0 || !spelling.heeded() || searched.add(spelling.thread()));
                assertEquals(legal, searched, () -> word + "\n" + Maps.draw(floor, game.state()));
                found += legal.size();
            }
        }
        assertTrue(found > 300, "threads tried: " + found);
    }

    @Test
    void aWordWakesEverySleeperInView() {
        Scene scene = Scene.of("t::::::@:r").holding("ae").play("cast are");
        assertEquals(Mood.HUNTING, scene.monster().mood());
    }

    @Test
    void aPuzzlesWordsDrawNothing() {
        String map = "@.r.t";
        Floor floor = Maps.floor(map, Clock.STOPPED, new Kit("geas", 0, List.of(), true));
        Game game = Maps.game(map, List.of(floor));
        assertEquals(
                "",
                Maps.turn(game, Spellbook.cast(game, "greats")).after().hero().rack());
    }

    @Test
    void noMonsterButABossIsDealtWithMoreHealthThanALongWordTakes() {
        assertEquals(
                Spell.LONG - Spell.MIN_LENGTH + 1,
                Monsters.ALL.stream()
                        .filter(kind -> !kind.boss())
                        .mapToInt(Kind::health)
                        .max()
                        .orElseThrow());
    }
}
