package keyward.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Map;
import keyward.content.monsters.Monsters;
import keyward.rules.Rules;
import org.junit.jupiter.api.Test;

class CareerTest {
    private final Career career = new Career();

    private News add(String hero, int rank, boolean ranked, int score, String killer, String words, String... feats) {
        String id = String.valueOf(career.runs().size());
        RunFacts facts = new RunFacts(killer, new Counts(words), new Counts("rat 2"), List.of(feats), ranked);
        career.add(new PastRun(
                id, "2027-01-02", id, hero, rank, Rules.VERSION, ranked, "", killer.isEmpty(), 3, 100, score, facts));
        return career.news(id);
    }

    @Test
    void streaksAreKeptForEachHeroAndRankAndAnUnrankedRunBreaksNone() {
        add("scribe", 0, true, 1, "", "");
        add("bard", 0, true, 1, "", "");
        add("scribe", 0, false, 1, "rat", "");
        assertEquals(List.of(Feat.ON_A_ROLL), add("scribe", 0, true, 1, "", "").feats());
        add("bard", 0, true, 1, "rat", "");
        assertEquals(
                List.of(0, 3), List.of(career.ranked().streak(), career.ranked().bestStreak()));
        Standing scribe = career.groups().get(new Career.Group(Rules.VERSION, true, "scribe", 0));
        assertEquals(List.of(2, 2, 2), List.of(scribe.runs(), scribe.wins(), scribe.streak()));
    }

    @Test
    void newsIsOnlyWhatARunWasFirstToDo() {
        assertEquals(
                new News(1, List.of(Feat.MOUTHFUL), List.of("rat"), 2, false),
                add("scribe", 0, true, 10, "", "rat 9 reading 49", "mouthful"));
        assertEquals(
                new News(0, List.of(), List.of(), 1, true), add("scribe", 0, true, 20, "", "rat 18 art 9", "mouthful"));
        assertEquals(News.NONE, add("scribe", 1, false, 30, "", "rat 9"));
        assertEquals(2, add("scribe", 1, true, 5, "", "").rank());
    }

    @Test
    void aWordLeadsToTheRunInWhichItScoredMost() {
        add("scribe", 0, true, 1, "ogre", "rat 9 art 12");
        add("scribe", 0, true, 1, "rat", "rat 18");
        add("scribe", 0, true, 1, "rat", "rat 9");
        Career.Entry best = career.lexicon().get(0).getValue();
        assertEquals(
                List.of(18, 3, "1"),
                List.of(best.points(), best.count(), best.run().id()));
        assertEquals(
                List.of("rat", "ogre"),
                career.killers().stream().map(Map.Entry::getKey).toList());
        assertEquals(6, career.met(Monsters.named("rat")).count());
        assertNull(career.met(Monsters.named("toad")));
    }
}
