package glassroom.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.contentOf;

import glassroom.chapters.Chapters;
import glassroom.files.scenes.Launch;
import glassroom.files.scenes.Scene;
import glassroom.files.work.EarlierWork;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.playback.TopicState;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Button;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** Whole runs of the window, all kept in one folder of the test's own. */
abstract class SessionRig extends ApplicationTest {
    static final Topic<?, ?> VISION = Chapters.topic("vision");

    private final Map<Shell, Session> open = new LinkedHashMap<>();

    @TempDir
    Path home;

    @AfterEach
    void quitAll() {
        List.copyOf(open.keySet()).forEach(this::quit);
    }

    Shell launch() {
        return launch(Launch.AS_LEFT);
    }

    Shell launch(Launch launch) {
        return settled(start(launch, home));
    }

    /** Returns as soon as the window is up, whatever it is still loading. */
    Shell start(Launch launch, Path folder) {
        Session session = read(() -> new Session(new Stage(), launch, () -> folder));
        open.put(session.shell(), session);
        return session.shell();
    }

    void quit(Shell shell) {
        interact(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> window instanceof Stage stage && shell.stage().equals(stage.getOwner()))
                .forEach(Window::hide));
        interact(() -> shell.stage().close());
        read(open.remove(shell)::end).join();
    }

    Shell restart(Shell shell) {
        quit(shell);
        return launch();
    }

    /** Waits for all that the window is doing in the background. */
    Shell settled(Shell shell) {
        await(() -> shell.jobs().running().isEmpty());
        return shell;
    }

    /** Runs a command on the UI thread, and waits for all that it sets going. */
    void act(Shell shell, Runnable command) {
        read(Executors.callable(command));
        settled(shell);
    }

    void set(Shell shell, Lesson lesson, String assignments) {
        act(
                shell,
                () -> shell.open(
                        Chapters.of(lesson), () -> shell.bench().settings().open(lesson, lesson.read(assignments))));
    }

    void open(Shell shell, Path file) {
        act(shell, () -> new Opener(shell).open(file));
    }

    /** A setting of the diagram on show. */
    String typed(Shell shell, String setting) {
        TopicState topicState = read(() -> shell.bench().topicState());
        return topicState.setup().typed(topicState.topic().setting(setting));
    }

    String notice(Shell shell) {
        return read(() -> shell.notice().map(notice -> shell.say(notice.text())).orElse(""));
    }

    List<EarlierWork.Entry> earlierWork(Shell shell) {
        CompletableFuture<List<EarlierWork.Entry>> listed = new CompletableFuture<>();
        interact(() -> shell.storage().listEarlierWork(listed::complete));
        return listed.join();
    }

    /** The text of each entry's file, newest first. */
    List<String> earlierTexts(Shell shell) {
        return earlierWork(shell).stream().map(entry -> text(entry.file())).toList();
    }

    static Scene scene(Lesson lesson, String assignments) {
        return Scene.of(lesson).edited(any -> lesson.read(assignments));
    }

    static String text(Path file) {
        return contentOf(file.toFile(), UTF_8);
    }

    <T> T read(Callable<T> onTheUiThread) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(onTheUiThread));
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("It never happened.", e);
        }
    }

    /** Presses a button of an open dialog. */
    void answer(String button) {
        Callable<Optional<Button>> found =
                () -> lookup(node -> node instanceof Button each && button.equals(each.getText()))
                        .tryQueryAs(Button.class);
        await(() -> found.call().isPresent());
        interact(read(found).orElseThrow()::fire);
    }
}
