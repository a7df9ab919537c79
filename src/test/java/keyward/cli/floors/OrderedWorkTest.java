package keyward.cli.floors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OrderedWorkTest {
    @Test
    void resultsComeOnceAndInOrder() {
        List<Long> taken = new ArrayList<>();
        OrderedWork.run(50_001, 5, index -> index, taken::add, () -> {});
        assertEquals(LongStream.range(0, 50_001).boxed().toList(), taken);
    }

    @Test
    void endlessWorkStaysJustAheadOfItsReader() {
        AtomicLong made = new AtomicLong();
        AtomicLong taken = new AtomicLong();
        OrderedWork.run(
                Long.MAX_VALUE,
                2,
                index -> made.incrementAndGet(),
                unused -> {
                    assertTrue(made.get() - taken.incrementAndGet() <= 8 * 1024);
                    return taken.get() < 200_000;
                },
                () -> {});
    }

    @Test
    void aFailureOnAnotherThreadReachesTheCaller() {
        RuntimeException failure = new IllegalStateException();
        CompletionException thrown = assertThrows(
                CompletionException.class,
                () -> OrderedWork.run(
                        9,
                        2,
                        index -> {
                            throw failure;
                        },
                        result -> true,
                        () -> {}));
        assertSame(failure, thrown.getCause());
    }
}
