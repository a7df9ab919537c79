package keyward.content;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.effects.Effects;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.rules.Clock;
import keyward.rules.Effect;
import keyward.rules.Floor;
import keyward.rules.FloorBuilder;
import keyward.rules.Kind;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Rules;
import org.junit.jupiter.api.Test;

class TablesTest {
    private static void assertDistinct(Stream<?> values) {
        List<?> all = values.toList();
        assertEquals(all.stream().distinct().toList(), all);
    }

    @Test
    void noTwoPiecesShareANameAndNoTwoKindsOwnOneLetter() {
        assertDistinct(Stream.concat(
                Monsters.ALL.stream().map(Kind::id), Boons.ALL.stream().map(Boon::id)));
        assertDistinct(TrueWords.ALL.stream().map(TrueWord::word));
        assertDistinct(Effects.ALL.stream().map(Effect::id));
        assertDistinct(Monsters.ALL.stream().filter(Kind::ownsLetter).map(Kind::letter));
        assertDistinct(Stream.of(Terrain.values()).map(Terrain::symbol));
    }

    @Test
    void everyRuleFitsOnOneLine() {
        Monsters.ALL.stream()
                .flatMap(kind -> Stream.concat(Stream.of(kind.rule()), kind.roles().stream()))
                .forEach(rule -> assertTrue(rule.length() <= 72, rule));
    }

    @Test
    void aKindThatBorrowsALetterIsStillItself() {
        Kind giant = new Kind("giant", 'r', 20, 1) {
            @Override
            public String rule() {
                return "Is large.";
            }

            @Override
            public boolean ownsLetter() {
                return false;
            }
        };
        Floor rat = Maps.floor("@r!+");
        Floor floor = new FloorBuilder(rat.grid())
                .player(1, 1)
                .monster(giant, false, 2, 1)
                .key(3, 1)
                .door(4, 1)
                .build(Clock.STOPPED, rat.kit());
        assertNotEquals(rat.id(), floor.id());
        Monster struck =
                Rules.step(floor, floor.arrive(5), Move.EAST).state().monsters().get(0);
        assertEquals("giant 19", struck.kind().id() + " " + struck.health());
    }
}
