package keyward.ui.terminal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Inputs from every thread, in order. At most one resize and one wake wait in it, and its end stays for ever. */
final class Inbox {
    private final Deque<Input> waiting = new ArrayDeque<>();
    private boolean resizeWaits;
    private boolean wakeWaits;
    private boolean ended;

    synchronized void post(Input input) {
        if (ended || (input instanceof Input.Resize && resizeWaits) || (input instanceof Input.Wake && wakeWaits)) {
            return;
        }
        resizeWaits |= input instanceof Input.Resize;
        wakeWaits |= input instanceof Input.Wake;
        ended = input instanceof Input.Closed;
        waiting.add(input);
        notifyAll();
    }

    synchronized boolean hasEnded() {
        return ended;
    }

    /** The next input, or null if none comes in time. An interrupt ends the inbox. */
    synchronized @Nullable Input poll(long millis) {
        long patience = TimeUnit.MILLISECONDS.toNanos(millis);
        long start = System.nanoTime();
        try {
            for (long left = patience; waiting.isEmpty() && left > 0; left = patience - (System.nanoTime() - start)) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            post(new Input.Closed());
        }
        Input input = waiting.peek() instanceof Input.Closed ? waiting.peek() : waiting.poll();
        resizeWaits &= !(input instanceof Input.Resize);
        wakeWaits &= !(input instanceof Input.Wake);
        return input;
    }
}
