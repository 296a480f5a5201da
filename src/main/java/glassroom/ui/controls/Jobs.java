package glassroom.ui.controls;

import glassroom.files.export.Progress;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;

/** A window's running jobs. Only the UI thread calls it, and hears how each ends. */
public final class Jobs {
    /** A job that ends sooner than this is never shown. */
    private static final javafx.util.Duration PATIENCE = javafx.util.Duration.millis(300);

    private final FrameLoop frameLoop;
    private final Notices notices;
    private final List<Job> running = new ArrayList<>();
    private final Set<Job> slow = new HashSet<>();

    public Jobs(FrameLoop frameLoop, Notices notices) {
        this.frameLoop = frameLoop;
        this.notices = notices;
    }

    /** A failure becomes a notice. */
    public <T> void start(Job job, Function<Progress, T> work, Consumer<T> then) {
        running.add(job);
        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(waited -> {
            if (running.contains(job)) {
                slow.add(job);
                frameLoop.changed();
            }
        });
        wait.play();
        var unused = CompletableFuture.supplyAsync(() -> work.apply(job::reached), Jobs::onNewThread)
                .whenComplete((result, problem) -> Platform.runLater(() -> {
                    if (!remove(job)) {
                        return;
                    } else if (problem == null) {
                        then.accept(result);
                    } else {
                        Notice failure = Notice.of(Objects.requireNonNullElse(problem.getCause(), problem));
                        notices.tell(failure);
                        job.notDone(Optional.of(failure));
                    }
                }));
    }

    /** For work that cannot tell how far it has got. */
    public <T> void run(Supplier<T> work, Consumer<T> then) {
        start(new Job(Text.of("work.working"), false), progress -> work.get(), then);
    }

    void cancel(Job job) {
        if (remove(job)) {
            job.notDone(Optional.empty());
        }
    }

    /** Ends a job whose outcome is no longer wanted, and tells nobody. Returns whether it was running. */
    public boolean remove(Job job) {
        job.stop();
        slow.remove(job);
        frameLoop.changed();
        return running.remove(job);
    }

    public List<Job> running() {
        return List.copyOf(running);
    }

    /** Those that have run long enough to be shown. */
    public List<Job> slow() {
        return running.stream().filter(slow::contains).toList();
    }

    private static void onNewThread(Runnable work) {
        Thread thread = new Thread(work, "job");
        thread.setDaemon(true);
        thread.start();
    }
}
