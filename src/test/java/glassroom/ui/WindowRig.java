package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.Launch;
import glassroom.lesson.Lesson;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.playback.Workbench;
import glassroom.playback.stepping.StepView;
import glassroom.ui.canvas.PictureView;
import glassroom.ui.controls.Notice;
import glassroom.ui.window.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The whole window at 1280x720, driven by a robot. A test fails if anything inside the window threw. */
abstract class WindowRig extends ApplicationTest {
    @TempDir
    Path home;

    Session session;

    /** What the window starts on. */
    Launch opening() {
        return Launch.AS_LEFT;
    }

    static Launch opening(String lessonName, String... assignments) {
        Lesson lesson = Chapters.lesson(lessonName);
        return Launch.of(lesson, lesson.read(Setup.DEFAULTS, List.of(assignments)));
    }

    @BeforeEach
    void openTheWindow() {
        open(opening());
    }

    /** Quits, and starts again on what was kept. */
    void restart() {
        nothingThrew();
        open(Launch.AS_LEFT);
    }

    private void open(Launch launch) {
        interact(() -> {
            Stage stage = new Stage();
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1280);
            stage.setHeight(720);
            session = Session.open(stage, launch, () -> home);

            session.appearance().preferences().reducedMotion = true;
            stage.requestFocus();
        });
        await(() -> !session.workspace().isLoading());
        settle();
    }

    @AfterEach
    void nothingThrew() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        String details =
                read(() -> session.notices().current().map(Notice::details).orElse(""));
        interact(() -> session.window().close());
        read(session::end).join();
        assertThat(details).isEmpty();
    }

    Workbench bench() {
        return session.workspace().bench();
    }

    /** The picture view called {@code game} or {@code diagram}. */
    PictureView view(String id) {
        return (PictureView) session.window().getScene().lookup("#" + id);
    }

    /** Where a point of a view's first panel is on the screen. */
    Point2D screen(String viewId, Vec world) {
        return read(() -> {
            Vec local = view(viewId).picture().layout().viewports().get(0).toScreen(world);
            return view(viewId).localToScreen(local.x(), local.y());
        });
    }

    /** Drags a handle of a view to a point of its first panel. */
    void dragHandle(String viewId, String handle, Vec world) {
        settle();
        Node ring = read(() -> view(viewId).lookup("#handle-" + handle));
        moveTo(read(() -> ring.localToScreen(
                ring.getLayoutBounds().getCenterX(), ring.getLayoutBounds().getCenterY())));
        press(MouseButton.PRIMARY).moveTo(screen(viewId, world)).release(MouseButton.PRIMARY);
        settle();
    }

    /** One field of the game's result at the tick on show. Call it inside {@link #read} or {@link #await}. */
    Object gameField(String name) {
        return bench().playback().facts().asMap().get(name);
    }

    StepView stepView() {
        settle();
        return read(() -> bench().stepper().stepView().orElseThrow());
    }

    String text(String query) {
        settle();
        return read(() -> lookup(query).queryLabeled().getText()).replace('\u00A0', ' ');
    }

    /** Waits until the window shows all that was asked of it. */
    void settle() {
        await(() -> !bench().stepper().isBusy());
        CountDownLatch frames = new CountDownLatch(3);
        interact(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                frames.countDown();
                if (frames.getCount() == 0) {
                    stop();
                }
            }
        }.start());
        await(() -> frames.getCount() == 0);
    }

    <T> T read(Callable<T> onTheUiThread) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(onTheUiThread));
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("It never happened. Notice: " + read(session.notices()::current), e);
        }
    }
}
