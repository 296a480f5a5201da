package glassroom.ui.window;

import glassroom.ui.controls.Appearance;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The size at which the window opens: most of the screen, and never less than the layout is made for. */
final class WindowSize {
    private static final double SHARE_OF_SCREEN = 0.8;
    private static final double LEAST_WIDTH = 900;
    private static final double LEAST_HEIGHT = 560;

    private static final Duration SETTLING = Duration.millis(700);

    private WindowSize() {}

    /** Where the window should be, with its frame. */
    static Rectangle2D usual() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(
                screen.getWidth(), Math.max(Appearance.USUAL_WIDTH, Math.rint(SHARE_OF_SCREEN * screen.getWidth())));
        double height = Math.min(
                screen.getHeight(), Math.max(Appearance.USUAL_HEIGHT, Math.rint(SHARE_OF_SCREEN * screen.getHeight())));
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height);
    }

    /** Call it after showing. Under a window manager, JavaFX 21.0.1 loses any size that is set before that. */
    static void apply(Stage stage) {
        Rectangle2D bounds = usual();
        Platform.runLater(() -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, bounds.getWidth()));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, bounds.getHeight()));
            place(stage, bounds);
        });
        // Now and then the window manager's answer to the least size comes last, and leaves the window at that size.
        PauseTransition settled = new PauseTransition(SETTLING);
        settled.setOnFinished(done -> {
            if (stage.getWidth() <= LEAST_WIDTH && !stage.isMaximized() && !stage.isFullScreen()) {
                place(stage, bounds);
            }
        });
        settled.play();
    }

    private static void place(Stage stage, Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
    }
}
