package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RehearsalTest {
    /** In the game it fails silently, and the first keys are only slower. */
    @Test
    void itPlaysEnoughTurnsForJavaToCompileThem() {
        assertTrue(Rehearsal.play() > 200);
    }
}
