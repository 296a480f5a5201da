package glassroom.ui.controls;

import glassroom.playback.stepping.Observer;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;

/** The notice that a window shows. It is also where the model reports its changes and its failures. */
public final class Notices implements Observer {
    private static final javafx.util.Duration NEWS_LASTS = javafx.util.Duration.seconds(5);

    private final FrameLoop frameLoop;
    private Optional<Notice> current = Optional.empty();

    public Notices(FrameLoop frameLoop) {
        this.frameLoop = frameLoop;
    }

    public Optional<Notice> current() {
        return current;
    }

    public void tell(Notice notice) {
        if (!current.equals(Optional.of(notice))) {
            current = Optional.of(notice);
            changed();
        }
    }

    /** Tells of a success, which goes away by itself. */
    public void announce(Text news) {
        Notice told = new Notice(news, "", true);
        tell(told);
        PauseTransition wait = new PauseTransition(NEWS_LASTS);
        wait.setOnFinished(waited -> current.filter(told::equals).ifPresent(same -> dismiss()));
        wait.play();
    }

    public void dismiss() {
        current = Optional.empty();
        changed();
    }

    /** Dismisses a warning, unless it has details that are still to be copied. */
    public void dismissWarning() {
        current.filter(shown -> !shown.good() && shown.details().isEmpty()).ifPresent(read -> dismiss());
    }

    /** Runs a user's command, and turns a mistake in their input into a notice. Returns whether it went through. */
    public boolean attempt(Runnable command) {
        try {
            command.run();
            return true;
        } catch (BadInput bad) {
            tell(Notice.of(bad));
            return false;
        }
    }

    @Override
    public void changed() {
        frameLoop.changed();
    }

    @Override
    public void failed(RuntimeException cause) {
        Platform.runLater(() -> tell(Notice.of(cause)));
    }
}
