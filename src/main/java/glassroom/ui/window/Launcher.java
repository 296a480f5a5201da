package glassroom.ui.window;

import glassroom.files.scenes.Launch;
import glassroom.files.work.AutosaveFolder;
import glassroom.text.BadInput;
import glassroom.ui.controls.Panes;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX and opens the window, or says in one sentence why it cannot. */
public final class Launcher {
    /** Held here because the logging system forgets a logger that nothing refers to. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns when the window is closed. */
    public static void run(Launch launch) {
        startToolkit();
        CompletableFuture.completedFuture(launch)
                .thenComposeAsync(Launcher::open, Platform::runLater)
                .join();
    }

    public static void startToolkit() {
        // JavaFX works from the class path, but warns that it would rather be a module.
        JAVAFX_LOG.setFilter(entry -> !(entry.getLevel().equals(Level.WARNING)
                && entry.getMessage().startsWith("Unsupported JavaFX configuration")));

        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | UnsatisfiedLinkError failure) {
            boolean noDisplay = String.valueOf(failure.getMessage()).contains("DISPLAY");
            throw new BadInput(noDisplay ? "app.error.display" : "app.error.gtk");
        }
    }

    /** The future is done when the window has closed and its work is on disk. */
    private static CompletableFuture<Void> open(Launch launch) {
        CompletableFuture<Session> closed = new CompletableFuture<>();
        Stage stage = new Stage();
        stage.getIcons().add(new Image(Panes.resource("icon.png").toExternalForm(), true));
        Session session = Session.open(stage, launch, AutosaveFolder::usualHome);
        WindowSize.apply(stage);
        OpenFileHandler.install(session.files().opener()::open);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> closed.complete(session));
        return closed.thenCompose(Session::end);
    }
}
