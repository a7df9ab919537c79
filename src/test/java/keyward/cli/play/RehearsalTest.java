package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.storage.format.History;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    @Test
    void aRehearsalPlaysOnPastTheFirstFloor() {
        History scratch = Rehearsal.play(Dungeon.generated(Seed.of(3), Generator.STANDARD));
        assertTrue(scratch.current().depth() > 1, scratch.length() + " turns");
    }

    @Test
    void aLargeFloorIsNotRehearsed() {
        Shape large = new Shape(new Shape.Size(200, 200), 5, 1, null, null, true);
        assertEquals(
                0,
                Rehearsal.play(Dungeon.generated(Seed.of(3), new Generator(large, Difficulty.STANDARD)))
                        .length());
    }
}
