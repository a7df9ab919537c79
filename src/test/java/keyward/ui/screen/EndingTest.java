package keyward.ui.screen;

import java.util.List;
import keyward.history.Counts;
import keyward.history.Feat;
import keyward.history.News;
import keyward.history.PastRun;
import keyward.history.RunFacts;
import keyward.rules.Maps;
import keyward.rules.Rules;
import keyward.run.Game;
import keyward.ui.history.Topic;
import keyward.ui.terminal.FakeDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ending, and the history that it leads to. */
class EndingTest {
    private static Played withWord() {
        Game game = Maps.game("@!+.. .r.a.");
        return new Played(Maps.with(game, game.hero().withRack("tesd")));
    }

    private static FakeDisplay win(int width, int height) {
        return new FakeDisplay(width, height).keys("c").type("rest").keys("enter", "right", "right");
    }

    @ParameterizedTest
    @CsvSource({"80,24", "64,20", "200,60"})
    void itShowsBothWordsTheJourneyTheBuildAndWhatOpenedAtAnySize(int width, int height) {
        Played played = withWord();
        played.openRun.news = new News(1, List.of(Feat.DAYLIGHT), List.of(), 0, false);
        played.on(win(width, height))
                .shows(
                        "You win!",
                        "Best word",
                        "[R]EST 16 points",
                        width < 80 ? "Best missed " : "Best missed, floor 1",
                        "Journey",
                        "carried no boon",
                        "Rank 1 is open",
                        "New run at rank 1",
                        "History",
                        "Menu");
    }

    @Test
    void aLongWordIsWholeInTheSmallestWindow() {
        Game game = Maps.game("@!+ .r.");
        new Played(Maps.with(game, game.hero().withRack("eadings")))
                .on(new FakeDisplay(64, 20).keys("c").type("readings").keys("enter", "right", "right"))
                .shows("[R]EADINGS +");
    }

    private static Played withHistory() {
        Played played = new Played(Maps.game("@!+"));
        RunFacts facts = new RunFacts("rat", new Counts("rest 16"), new Counts("rat 1"), List.of("mouthful"), true);
        played.host.career.add(
                new PastRun("a", "2027-01-02", "moat", "bard", 2, Rules.VERSION, true, "", false, 7, 300, 1234, facts));
        return played;
    }

    /** Wins, opens the history, turns so many pages, and presses some keys. */
    private static Played page(Played played, Topic topic, String... keys) {
        FakeDisplay display = new FakeDisplay(64, 20).keys("right", "right", "5", "enter");
        List.of(Topic.values())
                .subList(0, List.of(Topic.values()).indexOf(topic))
                .forEach(before -> display.keys("tab"));
        return played.on(display.keys(keys));
    }

    @ParameterizedTest
    @CsvSource({
        "HEROES,Floor reached",
        "SCORES,1234",
        "RUNS,moat",
        "KILLERS,Rat: 1 death",
        "LEXICON,REST",
        "BESTIARY,1 of ",
        "FEATS,*  Mouthful"
    })
    void eachPageFitsTheSmallestWindowFullOrEmpty(Topic topic, String text) {
        page(withHistory(), topic).shows(text, "Heroes", "Feats", "Esc goes back");
        page(new Played(Maps.game("@!+")), topic, "down", "enter").shows("Heroes", "Esc goes back");
    }

    @Test
    void aRowOpensItsReplayOrSaysWhyNot() {
        page(withHistory(), Topic.LEXICON, "enter").shows("Its save is gone");
        Played played = withHistory();
        played.host.replay = withWord().on(win(80, 24)).openRun.recording();
        page(played, Topic.LEXICON, "enter").shows("Replay");
    }
}
