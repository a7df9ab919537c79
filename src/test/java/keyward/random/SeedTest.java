package keyward.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SeedTest {

    @Test
    void aNumberIsItsOwnSeed() {
        for (long number : new long[] {0, -1, 42, Long.MIN_VALUE, Long.MAX_VALUE}) {
            assertEquals(number, Seed.parse(" " + number + " ").value());
        }
        assertEquals(Seed.of(7), Seed.parse("+007"));
    }

    @Test
    void whatIsNotA64BitNumberIsText() {
        for (String text : List.of("9223372036854775808", "-", "1-2", "1.5", "\u0664\u0662")) {
            assertEquals(text, Seed.parse(text).text());
            assertEquals(Rng.fold(0, text), Seed.parse(text).value());
        }
    }

    @Test
    void textSeedsArePinned() {
        assertEquals(266597231726814500L, Seed.parse("keyward").value());
        assertEquals(-6896595813740726461L, Seed.parse("caf\u00e9").value());
    }

    @Test
    void textIgnoresCaseOuterSpacesAndNormalForm() {
        assertEquals(Seed.parse("caf\u00e9 i"), Seed.parse("\u00a0 CAFE\u0301 I\t"));
        assertEquals(Seed.parse("STRASSE"), Seed.parse("stra\u00dfe"));
        assertEquals(Seed.of(42), Seed.parse("\uff14\uff12"));
    }

    @Property(seed = "1", tries = 500)
    void whatIsShownIsSafeToPrintAndGivesTheSameSeed(@ForAll @StringLength(max = 8) String typed) {
        Seed seed = Seed.parse("a" + typed);
        assertEquals(seed.value(), Seed.parse(seed.text()).value());
        assertTrue(seed.text().chars().noneMatch(Character::isISOControl));
    }

    @Test
    void aBlankOrOverlongSeedIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> Seed.parse(" \u001b "));
        assertThrows(IllegalArgumentException.class, () -> Seed.parse("a".repeat(Seed.MAX_LENGTH + 1)));
    }

    @Test
    void aFreshSeedIsAShortCodeWithNoVowels() {
        for (int entropy = 0; entropy < 100; entropy++) {
            assertTrue(Seed.fresh(entropy).text().matches("[a-z&&[^aeiou]]{4}-[a-z&&[^aeiou]]{4}"));
        }
        assertNotEquals(Seed.fresh(1), Seed.fresh(2));
    }
}
