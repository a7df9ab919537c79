package keyward.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RngTest {

    /** The first outputs of Vigna's reference SplitMix64 for the seed 1234567. */
    @Test
    void theStreamIsSplitMix64() {
        Rng rng = new Rng(1234567);
        assertEquals(
                List.of(
                        "6457827717110365317",
                        "3203168211198807973",
                        "9817491932198370423",
                        "4593380528125082431",
                        "16408922859458223821"),
                Stream.generate(() -> Long.toUnsignedString(rng.next()))
                        .limit(5)
                        .toList());
    }

    @Test
    void derivedStreamsBoundedDrawsAndShufflesArePinned() {
        assertEquals(5621609573126739906L, Rng.derive(42, "deal", 3, 7).next());
        Rng rng = new Rng(1);
        assertArrayEquals(
                new int[] {1, 4, 97, 444359, 954051179},
                IntStream.of(2, 6, 100, 1_000_000, Integer.MAX_VALUE)
                        .map(rng::below)
                        .toArray());
        Deck deck = new Deck(IntStream.range(0, 8).toArray(), new Rng(2));
        assertArrayEquals(
                new int[] {4, 6, 5, 1, 2, 3, 7, 0},
                IntStream.generate(deck::draw).limit(8).toArray());
        assertEquals(0, deck.remaining());
    }

    @Test
    void eachPartOfAStreamsNameMatters() {
        assertEquals(
                6,
                Stream.of(
                                Rng.derive(1, "a", 2, 3),
                                Rng.derive(2, "a", 2, 3),
                                Rng.derive(1, "b", 2, 3),
                                Rng.derive(1, "a", 3, 3),
                                Rng.derive(1, "a", 2, 2),
                                Rng.derive(1, "a", 3, 2))
                        .map(Rng::next)
                        .distinct()
                        .count());
    }

    /** Without rejection, one remainder of three would come up only a quarter of the time at this bound. */
    @Test
    void aBoundedDrawHasNoBiasEvenForAHugeBound() {
        Rng rng = new Rng(3);
        long third = IntStream.generate(() -> rng.below(3 << 29))
                .limit(30_000)
                .filter(draw -> draw % 3 == 2)
                .count();
        assertEquals(10_000, (double) third, 300);
        assertThrows(IllegalArgumentException.class, () -> rng.below(0));
    }

    @Test
    void aWeightedDrawFollowsItsWeights() {
        Rng rng = new Rng(4);
        int[] counts = new int[3];
        for (int i = 0; i < 8000; i++) {
            counts[rng.weighted(new int[] {1, 0, 3})]++;
        }
        assertEquals(2000, counts[0], 150.0);
        assertEquals(0, counts[1]);
    }
}
