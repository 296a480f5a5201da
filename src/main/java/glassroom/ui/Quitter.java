package glassroom.ui;

import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import org.jspecify.annotations.Nullable;

/** Closes the window once nothing would be lost, or once the user has agreed to lose it. */
final class Quitter {
    private final Shell shell;
    private @Nullable Dialog<ButtonType> waiting;

    Quitter(Shell shell) {
        this.shell = shell;
    }

    void quit() {
        callOff();
        List<Job> writing = writing();
        if (writing.isEmpty()) {
            shell.storage().flush(this::closeUnlessFailed);
        } else {
            writing.forEach(job -> job.ifNotDone(failure -> callOff()));
            waiting = ask(Text.of("work.quit.writing", writing.get(0).name()));
        }
    }

    /** Called each frame, to go on with a quit that was waiting for files to be written. */
    void check() {
        if (waiting != null && waiting.isShowing() && writing().isEmpty()) {
            quit();
        }
    }

    /** The window stays, because there is something that the user must see. */
    void callOff() {
        if (waiting != null) {
            waiting.close();
            waiting = null;
        }
    }

    private void closeUnlessFailed(Optional<Text> failure) {
        boolean hasWork = shell.documents().all().stream()
                .anyMatch(document -> document.scene().isTouched());
        if (failure.isPresent() && hasWork) {
            ask(Text.of("work.quit.unkept", failure.get()));
        } else {
            shell.stage().close();
        }
    }

    private Dialog<ButtonType> ask(Text question) {
        return Prompt.show(
                shell,
                "files.menu.quit",
                question,
                "work.quit.stay",
                new Prompt.Choice("work.quit.now", shell.stage()::close));
    }

    private List<Job> writing() {
        return shell.jobs().running().stream().filter(Job::writes).toList();
    }
}
