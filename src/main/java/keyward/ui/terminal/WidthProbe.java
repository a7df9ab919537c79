package keyward.ui.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds out whether the terminal draws dots, lines and arrows two cells wide, as East Asian ones may. Unicode leaves
 * that open and no variable tells, so this writes three such glyphs and asks where the cursor went. The game does not
 * wait for the answer.
 */
final class WidthProbe {
    /** It uses the second row, because a position on the first looks like F3 with a modifier. */
    private static final String QUESTION = "\033[2H·─→\033[6n\033[2J";

    static final String NARROW_ANSWER = "\033[2;4R";

    private static final Pattern ANSWER = Pattern.compile("\\[2;(\\d{1,4})R");
    private static final int COLUMN_IF_NARROW = 4;
    private static final long PATIENCE_MILLIS = 250;

    private final CountDownLatch answered = new CountDownLatch(1);
    private long deadline = System.nanoTime();
    private volatile boolean wide;

    String question() {
        deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        return QUESTION;
    }

    /** Takes a report from the terminal, without its Esc, and says whether it has just shown glyphs to be wide. */
    boolean hear(String report) {
        Matcher answer = ANSWER.matcher(report);
        if (answered.getCount() == 0 || !answer.matches()) {
            return false;
        }
        wide = Integer.parseInt(answer.group(1)) > COLUMN_IF_NARROW;
        answered.countDown();
        return wide;
    }

    boolean glyphsAreWide() {
        return wide;
    }

    /** A program that ends at once must take the answer first, or it would be typed into the shell. */
    void awaitAnswer() {
        try {
            boolean unused = answered.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
