package glassroom.ui.controls;

import glassroom.picture.paint.RenderOptions;
import glassroom.text.Text;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The user's preferences, and what follows from them: the language, the theme and the size of the type. */
public final class Appearance {
    /** The size that the layout is made for. */
    public static final double USUAL_WIDTH = 1280;

    public static final double USUAL_HEIGHT = 720;

    private static final double ZOOM_STEP = 1.1;
    private static final int PRESENTING_ZOOM_STEPS = 4;

    private final Preferences preferences = new Preferences();
    private final Stage window;
    private final FrameLoop frameLoop;

    public Appearance(Stage window, FrameLoop frameLoop) {
        this.window = window;
        this.frameLoop = frameLoop;
    }

    public Preferences preferences() {
        return preferences;
    }

    public void prefer(Consumer<Preferences> change) {
        change.accept(preferences);
        frameLoop.changed();
    }

    public boolean isPresenting() {
        return window.isFullScreen();
    }

    /** The type grows with the window, a little more slowly, so that a projector needs no set-up. */
    public RenderOptions options() {
        Scene scene = window.getScene();
        double roominess = Math.max(1, Math.min(scene.getWidth() / USUAL_WIDTH, scene.getHeight() / USUAL_HEIGHT));
        double em = RenderOptions.USUAL_EM
                * Math.sqrt(roominess)
                * Math.pow(ZOOM_STEP, preferences.zoomSteps + (isPresenting() ? PRESENTING_ZOOM_STEPS : 0));
        return new RenderOptions(preferences.theme, preferences.language, Math.rint(em));
    }

    public String say(Text text) {
        return preferences.language.say(text);
    }

    public String say(String key, @Nullable Object... values) {
        return say(Text.of(key, values));
    }
}
