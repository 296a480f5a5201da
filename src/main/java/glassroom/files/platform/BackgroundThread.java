package glassroom.files.platform;

import glassroom.playback.stepping.Background;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.concurrent.Task;

/** One thread that never keeps the program from ending. */
public final class BackgroundThread implements Background {
    private final ExecutorService executor = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    });

    @Override
    public Task start(Runnable work) {
        return new Submitted(executor.submit(work));
    }

    private record Submitted(Future<?> future) implements Task {
        @Override
        public boolean isDone() {
            return future.isDone();
        }

        @Override
        public void await(Duration patience) {
            try {
                future.get(patience.toNanos(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillWorking) {
                // The caller goes on without the result.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (ExecutionException e) {
                throw new IllegalStateException(e.getCause());
            }
        }
    }
}
