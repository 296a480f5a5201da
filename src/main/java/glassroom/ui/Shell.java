package glassroom.ui;

import glassroom.classroom.Activity;
import glassroom.classroom.BugHunt;
import glassroom.classroom.Guide;
import glassroom.classroom.Tour;
import glassroom.files.work.AutosaveFolder;
import glassroom.lesson.Chapter;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.math.Dice;
import glassroom.picture.paint.RenderOptions;
import glassroom.playback.Playback;
import glassroom.playback.Workbench;
import glassroom.playback.stepping.Observer;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** One window: it holds the chapters in use, runs the frames, and is what every controller binds to. */
final class Shell implements Observer {
    private static final Duration PATIENCE = Duration.ofMillis(4);

    private static final double ZOOM_STEP = 1.1;
    private static final double NEWS_SECONDS = 5;
    private static final int PRESENTING_ZOOM_STEPS = 4;

    private final Stage stage;
    private final Scene scene;
    private final Preferences preferences = new Preferences();

    private final Watches window = new Watches();
    private final Watches controls = new Watches();
    private final Pulse pulse = new Pulse(this::frame);
    private final Jobs jobs = new Jobs(this);
    private final Quitter quitter = new Quitter(this);
    private final Documents documents;
    private final Storage storage;
    private Optional<Activity> activity = Optional.empty();
    private Dice dice = new Dice(System.nanoTime());
    private Optional<Notice> notice = Optional.empty();
    private double frameSeconds;

    /** @param folder where the window's work is kept, if there is such a place */
    Shell(Stage stage, Chapter first, Optional<AutosaveFolder> folder) {
        this.stage = stage;
        Rectangle2D bounds = WindowSize.usual();
        scene = new Scene(new Pane(), bounds.getWidth(), bounds.getHeight());
        documents = new Documents(this, first);
        storage = new Storage(this, folder);
    }

    void show() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, problem) -> tell(Notice.of(problem)));

        new KeyRouter(this).install(scene);
        scene.widthProperty().addListener(resized -> changed());
        scene.heightProperty().addListener(resized -> changed());
        window.on(() -> preferences.theme, theme -> Styling.apply(theme, scene));
        window.on(() -> preferences.language, language -> {
            controls.clear();
            scene.getAccelerators().clear();
            scene.setRoot(Panes.load("window", this));
        });
        window.on(this::look, look -> scene.getRoot().setStyle(Styling.variables(look)));
        window.check();
        controls.check();
        stage.fullScreenProperty().addListener(switched -> changed());
        stage.setFullScreenExitHint("");

        stage.setOnCloseRequest(request -> {
            request.consume();
            quitter.quit();
        });
        stage.setScene(scene);
        stage.show();
        changed();
    }

    Stage stage() {
        return stage;
    }

    /** The workbench on show, which is a tour's or a bug hunt's own while one is on. */
    Workbench bench() {
        return activity.map(Activity::bench).orElseGet(documents::bench);
    }

    Optional<Activity> activity() {
        return activity;
    }

    void takeTour() {
        begin(new Guide(Tour.of(documents.chapter()), preferences.doneStops, this));
    }

    void huntBug() {
        begin(new BugHunt(documents.chapter(), freshDice(), this));
    }

    Dice freshDice() {
        dice = dice.next();
        return dice;
    }

    boolean isHunting() {
        return activity.filter(current -> current instanceof BugHunt hunt && !hunt.isSolved())
                .isPresent();
    }

    /** The halves on show. A hunt keeps the code shut until the bug is named, and presenting shows one half. */
    Preferences.Halves halves() {
        if (isHunting()) {
            return Preferences.Halves.GAME;
        }
        return stage.isFullScreen() && preferences.halves == Preferences.Halves.BOTH
                ? Preferences.Halves.TOPIC
                : preferences.halves;
    }

    Preferences preferences() {
        return preferences;
    }

    Documents documents() {
        return documents;
    }

    Storage storage() {
        return storage;
    }

    Jobs jobs() {
        return jobs;
    }

    Quitter quitter() {
        return quitter;
    }

    /** The user's own work, if that is on show. A tour's or a hunt's workbench is not theirs. */
    Optional<Document> ownDocument() {
        return documents.current().filter(any -> activity.isEmpty());
    }

    /** Whether there is nothing to show yet, because the chapter is still being loaded. */
    boolean isLoading() {
        return activity.isEmpty() && documents.current().isEmpty();
    }

    /** The title of what is on show, or the empty string. */
    String title() {
        return ownDocument().map(Document::title).orElse("");
    }

    glassroom.files.scenes.Scene sceneOnShow() {
        return Document.scene(bench().snapshot(), halves() == Preferences.Halves.GAME)
                .titled(title());
    }

    Watches watches() {
        return controls;
    }

    /** How long the frame that is being drawn lasts. */
    double frameSeconds() {
        return frameSeconds;
    }

    /** The type grows with the window, a little more slowly, so that a projector needs no set-up. */
    RenderOptions look() {
        double roominess =
                Math.max(1, Math.min(scene.getWidth() / WindowSize.WIDTH, scene.getHeight() / WindowSize.HEIGHT));
        double em = RenderOptions.USUAL_EM
                * Math.sqrt(roominess)
                * Math.pow(ZOOM_STEP, preferences.zoomSteps + (stage.isFullScreen() ? PRESENTING_ZOOM_STEPS : 0));
        return new RenderOptions(preferences.theme, preferences.language, Math.rint(em));
    }

    String say(Text text) {
        return preferences.language.say(text);
    }

    String say(String key, @Nullable Object... values) {
        return say(Text.of(key, values));
    }

    /** Shows a chapter as the user left it, which ends any tour or hunt. */
    void open(Chapter chapter) {
        open(chapter, () -> {});
    }

    /** Shows a chapter, and does something in it once it has been loaded. */
    void open(Chapter chapter, Runnable then) {
        releaseKeys();
        activity = Optional.empty();
        documents.show(chapter, then);
        changed();
    }

    /** Brings back the half that shows a lesson, if the other fills the window. */
    void reveal(Lesson lesson) {
        if (preferences.halves == (lesson instanceof Game ? Preferences.Halves.TOPIC : Preferences.Halves.GAME)) {
            prefer(all -> all.halves = Preferences.Halves.BOTH);
        }
    }

    void prefer(Consumer<Preferences> change) {
        change.accept(preferences);
        changed();
    }

    /** Runs a user's command, and turns a mistake in their input into a notice. Returns whether it went through. */
    boolean attempt(Runnable command) {
        try {
            command.run();
            return true;
        } catch (BadInput bad) {
            tell(Notice.of(bad));
            return false;
        }
    }

    /** Does slow work off the UI thread, and hands its result, or tells of its failure, back on it. */
    <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        jobs.start(new Job(Text.of("work.working"), false), progress -> work.get(), then);
    }

    Optional<Notice> notice() {
        return notice;
    }

    void tell(Notice newNotice) {
        if (!notice.equals(Optional.of(newNotice))) {
            notice = Optional.of(newNotice);
            changed();
        }
    }

    /** Tells of a success, which goes away by itself. */
    void announce(Text news) {
        Notice told = new Notice(news, "", true);
        tell(told);
        PauseTransition wait = new PauseTransition(javafx.util.Duration.seconds(NEWS_SECONDS));
        wait.setOnFinished(waited -> notice.filter(told::equals).ifPresent(same -> dismissNotice()));
        wait.play();
    }

    void dismissNotice() {
        notice = Optional.empty();
        changed();
    }

    @Override
    public void changed() {
        pulse.wake();
    }

    @Override
    public void failed(RuntimeException cause) {
        Platform.runLater(() -> tell(Notice.of(cause)));
    }

    private void releaseKeys() {
        documents.current().ifPresent(document -> document.bench().game().releaseKeys());
    }

    private void begin(Activity begun) {
        releaseKeys();
        activity = Optional.of(begun);
        prefer(all -> all.halves = Preferences.Halves.BOTH);
    }

    private void frame(double seconds) {
        if (!stage.isShowing()) {
            return;
        }
        frameSeconds = seconds;
        try {
            bench().advance(seconds);
        } catch (RuntimeException problem) {
            // The recording is immutable, so all up to the failed tick is still whole.
            bench().game().setMode(Playback.Mode.PAUSED);
            tell(Notice.of(problem));
        }
        bench().stepper().await(PATIENCE);
        activity.ifPresent(Activity::observe);
        window.check();
        controls.check();
        quitter.check();
        if (bench().isMoving() || !jobs.slow().isEmpty()) {
            changed();
        }
    }
}
