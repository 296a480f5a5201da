package glassroom.ui;

import glassroom.files.scenes.Launch;
import glassroom.ui.window.Launcher;
import glassroom.ui.window.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.DoubleStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.apache.commons.io.FileUtils;

/** A real window that fills the screen, driven from another thread. */
final class Rig implements AutoCloseable {
    private final Path home;
    private final Session session;

    static {
        Platform.setImplicitExit(false);
        Launcher.startToolkit();
    }

    Rig(Launch opening) {
        try {
            home = Files.createTempDirectory("glassroom");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        session = CompletableFuture.supplyAsync(() -> open(opening, home), Platform::runLater)
                .join();

        frames((shown, seconds) -> shown.workspace().isLoading());
    }

    private static Session open(Launch opening, Path home) {
        Stage stage = new Stage();
        Rectangle2D screen = Screen.getPrimary().getBounds();
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(screen.getWidth());
        stage.setHeight(screen.getHeight());
        return Session.open(stage, opening, () -> home);
    }

    void act(Consumer<Session> action) {
        CompletableFuture.runAsync(() -> action.accept(session), Platform::runLater)
                .join();
    }

    /** Calls the driver each frame, with the seconds so far, until it says stop. Returns each frame's milliseconds. */
    double[] frames(BiPredicate<Session, Double> goesOn) {
        CompletableFuture<double[]> done = new CompletableFuture<>();
        act(shown -> new AnimationTimer() {
            private final long start = System.nanoTime();
            private final DoubleStream.Builder millis = DoubleStream.builder();
            private long last = start;

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                millis.add((now - last) / 1e6);
                last = now;
                if (!goesOn.test(shown, (now - start) / 1e9)) {
                    stop();
                    done.complete(millis.build().toArray());
                }
            }
        }.start());
        return done.join();
    }

    double[] frames(double seconds, ObjDoubleConsumer<Session> driver) {
        return frames((shown, elapsed) -> {
            driver.accept(shown, elapsed);
            return elapsed < seconds;
        });
    }

    @Override
    public void close() {
        act(shown -> {
            shown.window().close();
            shown.notices()
                    .current()
                    .ifPresent(notice -> System.err.println(shown.appearance().say(notice.text()) + notice.details()));
        });
        CompletableFuture.completedFuture(session)
                .thenComposeAsync(Session::end, Platform::runLater)
                .join();
        FileUtils.deleteQuietly(home.toFile());
    }
}
