package keyward.cli.floors;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/**
 * Makes numbered results on several threads and hands them over in order. Only a few batches exist at once, so memory
 * does not grow with the count, and a slow reader slows the work.
 */
final class OrderedWork {
    private static final int BATCHES_PER_THREAD = 4;
    private static final int LARGEST_BATCH = 1024;

    /** Long enough to hide the cost of a hand-over. Timing sets only the size of a batch, never a result. */
    private static final long BATCH_NANOS = 10_000_000;

    private record Batch<T>(List<T> results, long nanos) {
        static <T> Batch<T> make(long from, int size, LongFunction<T> make) {
            long start = System.nanoTime();
            List<T> results = new ArrayList<>(size);
            for (int i = 0; i < size; i++) {
                results.add(make.apply(from + i));
            }
            return new Batch<>(results, System.nanoTime() - start);
        }

        int nextSize() {
            long fitting = results.size() * BATCH_NANOS / Math.max(1, nanos);
            return (int) Math.max(1, Math.min(fitting, Math.min(2L * results.size(), LARGEST_BATCH)));
        }
    }

    private OrderedWork() {}

    /**
     * Gives results 0 to {@code count - 1} to {@code take}, on this thread, until it answers false.
     *
     * @param afterBatch runs between batches: the moment to flush
     */
    static <T> void run(long count, int threads, LongFunction<T> make, Predicate<T> take, Runnable afterBatch) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<CompletableFuture<Batch<T>>> pending = new ArrayDeque<>();
            long next = 0;
            int size = 1;
            while (next < count || !pending.isEmpty()) {
                while (next < count && pending.size() < BATCHES_PER_THREAD * threads) {
                    long from = next;
                    int length = (int) Math.min(size, count - next);
                    pending.add(CompletableFuture.supplyAsync(() -> Batch.make(from, length, make), pool));
                    next += length;
                }
                Batch<T> batch = pending.remove().join();
                for (T result : batch.results()) {
                    if (!take.test(result)) {
                        return;
                    }
                }
                afterBatch.run();
                size = batch.nextSize();
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
