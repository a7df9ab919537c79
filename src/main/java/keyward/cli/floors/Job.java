package keyward.cli.floors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import keyward.cli.common.Environment;
import keyward.cli.common.UsageException;
import org.jspecify.annotations.Nullable;

/** One long command's threads, output and progress bar. It ends early when its output has no reader. */
final class Job implements AutoCloseable {
    static final String THREADS_HELP = "Threads to use; all cores by default. The output is the same for any number.";
    static final long MAX_COUNT = 1_000_000_000_000_000L;
    private static final int MAX_THREADS = 256;
    private static final int BUFFER_BYTES = 1 << 16;

    private final int threads;
    private final PrintStream out;
    private final PrintStream buffer;
    private final Progress progress;
    private long done;
    private boolean hasReader = true;

    Job(Environment environment, @Nullable Integer threads) {
        this(environment, threads, environment.out());
    }

    Job(Environment environment, @Nullable Integer threads, PrintStream out) {
        this.threads = threads != null
                ? threads
                : Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
        UsageException.requireRange("--threads", this.threads, 1, MAX_THREADS);
        this.out = out;
        buffer = new PrintStream(new BufferedOutputStream(out, BUFFER_BYTES));
        progress = new Progress(environment);
    }

    /**
     * Makes up to {@code limit} results and takes them in order, until {@code goal} of them have counted.
     *
     * @param take answers whether to go on, and calls {@link #count} for each result that counts
     */
    <T> void run(long limit, long goal, LongFunction<T> make, Predicate<T> take) {
        OrderedWork.run(limit, threads, make, result -> hasReader && take.test(result) && done < goal, () -> {
            flush();
            progress.show(done, goal);
        });
    }

    void count() {
        done++;
    }

    long done() {
        return done;
    }

    boolean hasReader() {
        return hasReader;
    }

    void print(String text) {
        print(text.getBytes(UTF_8));
    }

    void print(byte[] bytes) {
        // The two may share a terminal.
        progress.clear();
        buffer.writeBytes(bytes);
    }

    /** Whether a write that failed deserves a message is decided as the program ends. */
    private void flush() {
        buffer.flush();
        hasReader = !out.checkError();
    }

    @Override
    public void close() {
        progress.clear();
        flush();
    }
}
