package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import keyward.grid.TileMap;
import keyward.rules.Maps;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.spell.Link;
import keyward.ui.Settings;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.ColourDepth;
import keyward.ui.terminal.FakeDisplay;
import org.junit.jupiter.api.Test;

class CastPromptTest {
    private static final String GREAT = "....... @.R.T.. .......";

    private static Game holding(String rack, String... maps) {
        Game game = Maps.game(maps);
        return Maps.with(game, game.hero().withRack(rack));
    }

    private static Played typing(Game game, String text, String... keys) {
        Played played = new Played(game);
        played.capabilities = Capabilities.FULL.withColours(ColourDepth.NONE).withUnicode(false);
        return played.on(new FakeDisplay().type(text).keys(keys));
    }

    private static boolean everShows(Played played, String text) {
        return played.display.frames().stream()
                .anyMatch(frame -> frame.toString().contains(text));
    }

    @Test
    void theWordCrossesTheMapAndSaysWhoPays() {
        Game game = holding("aeg", GREAT);
        typing(game, "c").shows("@  .  r2 .  t4", "from 2nd", "slays 2");
        typing(game, "cg").shows("@  G  r2 .  t4", "next", "Rack  _   A   E");
        Played whole =
                typing(game, "cgreat").shows("Cast: G[R]EA[T]", "@  G  R* E  T*", "50 points", "The 6th letter adds");
        assertTrue(whole.screen().chars().allMatch(c -> c < 128));
    }

    @Test
    void thePromptNeverNamesTheBestWord() {
        Played played = typing(holding("aeg", GREAT), "c", "tab", "tab", "tab");
        assertFalse(everShows(played, "[R]EA[T]") || everShows(played, "[R]A[T]E"));
    }

    @Test
    void aRefusalComesWithTheLetterThatMakesItCertain() {
        Game game = holding("aeg", GREAT);
        typing(game, "cr").shows("The rat is 2 away, so R must be 2nd or later.");
        typing(game, "cart").shows("The toad is 2 past the rat, so T must be 4th or later.");
        typing(game, "czebra", "enter").shows("Your rack lacks Z.").recorded();
        typing(game, "cgr", "enter").shows("not a word yet").recorded();
    }

    @Test
    void anEmptyRackCanStillCast() {
        typing(holding("", "@RAT"), "crat", "enter").recorded("cast rat 1@2,1 2@3,1 3@4,1");
    }

    @Test
    void arrowsChooseAmongThreads() {
        Game game = holding("ae", "R.@.R");
        String first = typing(game, "care", "enter").openRun.commands().get(0);
        String second = typing(game, "care", "down", "enter").openRun.commands().get(0);
        assertEquals(Set.of("cast are 2@1,1", "cast are 2@5,1"), Set.of(first, second));
    }

    @Test
    void shufflingMovesTheTilesAndPlaysNothing() {
        Played played = typing(holding("aeg", GREAT), "c ").recorded();
        assertTrue(played.screen().matches("(?s).*Rack  (A   E   G|E   G   A).*"), played.screen());
    }

    @Test
    void aCastPlaysOutUnlessEffectsAreOff() {
        Game game = holding("aeg", GREAT);
        Played played = typing(game, "cgreat", "enter").shows("GREAT slays a rat and a toad: +50.");
        assertTrue(everShows(played, "G[R]E  9") && everShows(played, "25 x 2 = 50 points"));
        Played still = new Played(game);
        still.host.settings = Settings.DEFAULT.with(Settings.Setting.EFFECTS, "off");
        assertFalse(everShows(still.on(new FakeDisplay().type("cgreat").keys("enter")), "G[R]E  9"));
    }

    @Test
    void assistWarnsBeforeItMarksTheRun() {
        for (int tabs = 1; tabs <= 2; tabs++) {
            Played played = new Played(holding("aeg", GREAT));
            played.host.settings = Settings.DEFAULT.with(Settings.Setting.ASSIST, "on");
            played.on(new FakeDisplay()
                    .keys("c")
                    .keys(Collections.nCopies(tabs, "tab").toArray(String[]::new)));
            played.shows(tabs == 1 ? "not ranked" : "slays a rat and a toad");
            assertEquals(tabs == 2, played.openRun.run().mode().has(Mark.ASSIST));
        }
    }

    @Test
    void aCrowdedViewPointsOutAGoodWord() {
        typing(holding("aeg", GREAT), "").shows("c  2 can be slain");
    }

    @Test
    void theMissedWordIsShownOnTheMapAsItStood() {
        Game game = holding("aeg", "@:r:t !:::: +::::", "@!+");
        typing(game, "jj", "enter").shows("The word that you missed: G[R]", "Floor 1/2", "50 points");
        typing(game, "jj", "enter", "l").shows("Floor 2/2", "Turn 0");
    }

    @Test
    void noLetterHidesAMonsterOrAnotherLetter() {
        Game game = holding("aeiosnt", "@RO. ....");
        int[] tiles = ThreadLayout.of(game, List.of(new Link(5, 2, 1)), 7);
        assertEquals(
                7,
                Arrays.stream(tiles)
                        .filter(tile -> tile != TileMap.NOWHERE)
                        .distinct()
                        .count());
        assertEquals(
                1,
                Arrays.stream(tiles)
                        .filter(tile -> game.state().monsterAt(tile) != null)
                        .count());
    }

    @Test
    void aMonsterThatCannotLendIsListedWithTheReason() {
        typing(holding("ae", "@.r.v"), "c").shows("r/", "silenced");
    }

    @Test
    void aLetterThatFallsShortOfItsMonsterIsPointedOut() {
        typing(holding("raet", "@...r"), "cr").shows("the rat is too far for this place");
    }

    @Test
    void theSidebarSpellsWhatIsLeftOfTheBoss() {
        typing(holding("ater", "@w"), "cwater", "enter").shows("Boss _ A R D E N");
    }
}
