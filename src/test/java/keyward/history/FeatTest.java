package keyward.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.rules.Kind;
import keyward.rules.Maps;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Spellbook;
import keyward.run.Turn;
import keyward.run.TurnList;
import org.junit.jupiter.api.Test;

class FeatTest {
    /** Plays moves and words. */
    private static Chronicle play(Game start, String rack, String... steps) {
        Game first = Maps.with(start, start.hero().withRack(rack));
        Game game = first;
        List<Turn> turns = new ArrayList<>();
        for (String step : steps) {
            Command command = Command.parse(step) instanceof Command.Go go
                    ? go
                    : Spellbook.threads(game, step).get(0).command();
            turns.add(Maps.turn(game, command));
            game = turns.get(turns.size() - 1).after();
        }
        return new Chronicle(new TurnList(Mode.ORDINARY, first, turns));
    }

    private static List<Feat> met(Chronicle run) {
        return Stream.of(Feat.values()).filter(feat -> feat.metIn(run)).toList();
    }

    @Test
    void aWordEarnsOnlyTheFeatsOfItsShape() {
        assertEquals(List.of(), met(play(Maps.game("@r"), "at", "rat")));
        assertEquals(List.of(Feat.MOUTHFUL), met(play(Maps.game("@r"), "eading", "reading")));
        assertEquals(List.of(Feat.THERE_AND_BACK), met(play(Maps.game("@r"), "adar", "radar")));
        assertEquals(List.of(Feat.AWKWARD_SQUAD), met(play(Maps.game("@r"), "quatz", "quartz")));
        assertEquals(List.of(Feat.HAT_TRICK), met(play(Maps.game("@sar"), "i", "sari")));
        assertEquals(List.of(Feat.HAT_TRICK, Feat.BORROWED_WORDS), met(play(Maps.game("@ash"), "", "ash")));
        assertEquals(List.of(Feat.RESHUFFLE), met(play(Maps.game("@r.r"), "atesates", "rates", "stare")));
    }

    @Test
    void twoSlainAtOneHealthAreFamousLastWords() {
        Game game = Maps.game("@ra");
        assertEquals(List.of(), met(play(game, "t", "rat")));
        assertEquals(
                List.of(Feat.FAMOUS_LAST_WORDS),
                met(play(Maps.with(game, game.state().withHealth(1)), "t", "rat")));
    }

    @Test
    void aWinIsJudgedByItsWordsAndItsHealth() {
        Game game = Maps.game("@!+ r..");
        assertEquals(List.of(Feat.DAYLIGHT), met(play(game, "at", "rat", "east", "east")));
        assertEquals(
                List.of(Feat.DAYLIGHT, Feat.BY_A_THREAD, Feat.NO_SMALL_TALK),
                met(play(Maps.with(game, game.state().withHealth(1)), "ate", "rate", "east", "east")));
    }

    @Test
    void aDrawnFloorKeepsItsWordsAndMonstersButEarnsNoFeat() {
        assertEquals(
                new RunFacts("", new Counts("reading 49"), new Counts("ogre 0 rat 1"), List.of(), false),
                play(Maps.game("@r....o"), "eading", "reading").facts());
    }

    @Test
    void everyMonstersNameCanBeStored() {
        Map<String, Integer> all = Monsters.ALL.stream().collect(Collectors.toMap(Kind::id, Kind::health));
        Map<String, Integer> read = new HashMap<>();
        Counts.parse(Counts.of(all).text()).forEach(read::put);
        assertEquals(all, read);
        for (String bad : List.of("rat", "rat ", "rat x", "3 rat", "rat 1  ogre 2", "rat 99999999999", "r\u001bt 1")) {
            assertThrows(IllegalArgumentException.class, () -> Counts.parse(bad), bad);
        }
    }
}
