package keyward.cli.floors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.LongFunction;
import java.util.function.Predicate;
import keyward.cli.common.Environment;
import keyward.cli.common.Output;
import keyward.cli.common.UsageException;
import org.jspecify.annotations.Nullable;

/** One long command's threads, output and progress bar. It ends early when its output has no reader. */
final class Job implements AutoCloseable {
    static final String THREADS_HELP = "Threads to use; all cores by default. The output is the same for any number.";
    static final long MAX_COUNT = 1_000_000_000_000_000L;
    private static final int MAX_THREADS = 256;

    private final int threads;
    private final Output output;
    private final Progress progress;
    private long done;

    Job(Environment environment, @Nullable Integer threads) {
        this.threads = threads != null
                ? threads
                : Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
        UsageException.requireRange("--threads", this.threads, 1, MAX_THREADS);
        output = new Output(environment.out());
        progress = new Progress(environment);
    }

    /**
     * Makes up to {@code limit} results and takes them in order, until {@code goal} of them have counted.
     *
     * @param take answers whether to go on, and calls {@link #count} for each result that counts
     */
    <T> void run(long limit, long goal, LongFunction<T> make, Predicate<T> take) {
        OrderedWork.run(limit, threads, make, result -> output.isOpen() && take.test(result) && done < goal, () -> {
            output.flush();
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
        return output.isOpen();
    }

    void print(String text) {
        print(text.getBytes(UTF_8));
    }

    void print(byte[] bytes) {
        // The two may share a terminal.
        progress.clear();
        output.print(bytes);
    }

    @Override
    public void close() {
        progress.clear();
        output.close();
    }
}
