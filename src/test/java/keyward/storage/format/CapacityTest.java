package keyward.storage.format;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.run.Dungeon;
import keyward.storage.Samples;
import org.junit.jupiter.api.Test;

class CapacityTest {
    private static Generator largest(int floors) {
        return new Generator(
                new Shape(new Shape.Size(1000, 1000), 10_000, floors, null, null, true), Difficulty.STANDARD);
    }

    private static void assertMostFloors(int most, Runnable check) {
        String message =
                assertThrows(IllegalArgumentException.class, check::run).getMessage();
        assertTrue(message.endsWith("the most floors that fit is " + most), message);
    }

    @Test
    void aShapeIsRefusedWithTheMostFloorsThatFit() {
        Capacity.require(largest(14));
        assertMostFloors(14, () -> Capacity.require(largest(15)));
    }

    @Test
    void soIsADungeonFile() throws Exception {
        Level level = Samples.begin(Samples.CALM.replace("4", "1000").replace("3,", "1000,"))
                .start()
                .level();
        Dungeon dungeon = Dungeon.of(null, Difficulty.STANDARD, null, Collections.nCopies(34, level));
        assertMostFloors(33, () -> Capacity.require(dungeon));
    }
}
