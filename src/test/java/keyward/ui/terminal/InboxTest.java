package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import org.junit.jupiter.api.Test;

class InboxTest {
    private static final Input KEY = new Input.Key("a", 0);
    private static final Input RESIZE = new Input.Resize(0, 0);
    private static final Input WAKE = new Input.Wake();
    private static final Input CLOSED = new Input.Closed();

    private final Inbox inbox = new Inbox();

    @Test
    void resizesAndWakesMergeButKeysDoNot() {
        for (int round = 0; round < 2; round++) {
            List.of(RESIZE, KEY, WAKE, RESIZE, KEY, WAKE).forEach(inbox::post);
            List.of(RESIZE, KEY, WAKE, KEY).forEach(input -> assertEquals(input, inbox.poll(0)));
            assertNull(inbox.poll(1));
        }
    }

    @Test
    void theEndComesAfterEarlierKeysAndStays() {
        List.of(KEY, CLOSED, KEY).forEach(inbox::post);
        List.of(KEY, CLOSED, CLOSED).forEach(input -> assertEquals(input, inbox.poll(0)));
    }
}
