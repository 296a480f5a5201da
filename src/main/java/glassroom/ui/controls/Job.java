package glassroom.ui.controls;

import glassroom.text.Text;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.scene.control.ProgressBar;

/** Slow work on a thread of its own. If it takes a while, the window shows how far it has got and can cancel it. */
public final class Job {
    private final Text name;
    private final boolean writes;
    private volatile double share = ProgressBar.INDETERMINATE_PROGRESS;
    private volatile boolean cancelled;
    private Consumer<Optional<Notice>> ifNotDone = failure -> {};

    /** @param writes whether it writes a file, which quitting would lose */
    public Job(Text name, boolean writes) {
        this.name = name;
        this.writes = writes;
    }

    public Text name() {
        return name;
    }

    public boolean writes() {
        return writes;
    }

    /** How much is done, from 0 to 1, or less than 0 while that is not known. */
    double share() {
        return share;
    }

    /** Adds to what happens if it is cancelled, or fails with a notice. */
    public void ifNotDone(Consumer<Optional<Notice>> then) {
        ifNotDone = ifNotDone.andThen(then);
    }

    void notDone(Optional<Notice> failure) {
        ifNotDone.accept(failure);
    }

    /** The work stops when it next reports its progress. */
    void stop() {
        cancelled = true;
    }

    void reached(double newShare) {
        if (cancelled) {
            throw new CancellationException();
        }
        share = newShare;
    }
}
