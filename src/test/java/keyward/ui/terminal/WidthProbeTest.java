package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class WidthProbeTest {
    private final WidthProbe probe = new WidthProbe();

    @Test
    void aCursorThatWentTooFarMeansWideGlyphs() {
        assertFalse(probe.hear("[<0;5;7M"));
        assertTrue(probe.hear("[2;7R"));
        assertTrue(probe.glyphsAreWide());
    }

    @Test
    void onlyTheFirstAnswerCounts() {
        assertFalse(probe.hear("[2;4R"));
        assertFalse(probe.hear("[2;7R"));
        assertFalse(probe.glyphsAreWide());
    }
}
