package keyward.cli.play;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work on a thread of its own that never keeps the program alive. */
final class Background {
    private Background() {}

    static <T> FutureTask<T> start(String name, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    /** Waits for the result. A failure of the expected type is thrown as it is. */
    static <T, X extends Exception> T await(FutureTask<T> task, Class<X> expected) throws X {
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            if (expected.isInstance(e.getCause())) {
                throw expected.cast(e.getCause());
            }
            throw new IllegalStateException(e);
        }
    }
}
