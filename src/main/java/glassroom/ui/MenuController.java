package glassroom.ui;

import glassroom.chapters.Chapters;
import glassroom.picture.Theme;
import glassroom.playback.GameCommands;
import glassroom.playback.stepping.Stepper;
import glassroom.text.Language;
import glassroom.text.Names;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;

/** The menus, which also hold every shortcut. */
final class MenuController {
    private static final int MOST_ZOOM_STEPS = 6;
    private static final int LEAST_ZOOM_STEPS = -2;

    private final Shell shell;

    @FXML
    MenuBar menus;

    @FXML
    MenuItem undo;

    @FXML
    MenuItem redo;

    @FXML
    Menu themes;

    @FXML
    Menu languages;

    @FXML
    CheckMenuItem reducedMotion;

    MenuController(Shell shell) {
        this.shell = shell;
    }

    @FXML
    void initialize() {
        Watches watches = shell.watches();

        watches.on(() -> !shell.bench().canUndo(), undo::setDisable);
        watches.on(() -> !shell.bench().canRedo(), redo::setDisable);
        watches.on(
                () -> shell.preferences().language,
                Panes.choices(
                        languages.getItems(),
                        List.of(Language.values()),
                        language -> language.say("app.language"),
                        language -> shell.prefer(preferences -> preferences.language = language)));
        watches.on(() -> shell.preferences().reducedMotion, reducedMotion::setSelected);
        watches.on(
                () -> shell.preferences().theme,
                Panes.choices(
                        themes.getItems(),
                        List.of(Theme.values()),
                        theme -> shell.say("app.theme." + Names.of(theme)),
                        theme -> shell.prefer(preferences -> preferences.theme = theme)));
    }

    @FXML
    void undo() {
        shell.bench().undo();
    }

    @FXML
    void redo() {
        shell.bench().redo();
    }

    @FXML
    void resetGame() {
        shell.bench().settings().reset(shell.bench().chapter().game());
    }

    @FXML
    void resetTopic() {
        shell.bench().settings().reset(shell.bench().topicState().topic());
    }

    @FXML
    void togglePause() {
        shell.bench().game().togglePause();
    }

    @FXML
    void tickBack() {
        shell.bench().game().tickBack();
    }

    @FXML
    void tickForward() {
        shell.bench().game().tickForward();
    }

    @FXML
    void stepBack() {
        step(Stepper::back, GameCommands::tickBack);
    }

    @FXML
    void stepForward() {
        step(Stepper::forward, GameCommands::tickForward);
    }

    @FXML
    void firstStep() {
        shell.bench().topics().step(stepper -> stepper.jump(-1));
    }

    @FXML
    void lastStep() {
        shell.bench().topics().step(stepper -> stepper.jump(1));
    }

    @FXML
    void zoomIn() {
        shell.prefer(preferences -> preferences.zoomSteps = Math.min(MOST_ZOOM_STEPS, preferences.zoomSteps + 1));
    }

    @FXML
    void zoomOut() {
        shell.prefer(preferences -> preferences.zoomSteps = Math.max(LEAST_ZOOM_STEPS, preferences.zoomSteps - 1));
    }

    @FXML
    void switchMotion() {
        shell.prefer(preferences -> preferences.reducedMotion = reducedMotion.isSelected());
    }

    @FXML
    void showShortcuts() {
        new ShortcutSheet(shell, menus).show();
    }

    @FXML
    void takeTour() {
        shell.takeTour();
    }

    @FXML
    void newProblem() {
        shell.bench().topics().pose(shell.freshDice());
    }

    @FXML
    void huntBug() {
        shell.huntBug();
    }

    @FXML
    void present() {
        shell.stage().setFullScreen(!shell.stage().isFullScreen());
    }

    @FXML
    void nextChapter() {
        shell.open(after(Chapters.ALL, shell.bench().chapter()));
    }

    @FXML
    void nextTopic() {
        shell.bench()
                .topics()
                .select(after(
                        shell.bench().chapter().topics(),
                        shell.bench().topicState().topic()));
    }

    /** A clicker steps the diagram, or the game when that is all there is to see. */
    private void step(Consumer<Stepper> diagram, Consumer<GameCommands> game) {
        if (shell.halves() == Preferences.Halves.GAME) {
            game.accept(shell.bench().game());
        } else {
            shell.bench().topics().step(diagram);
        }
    }

    private static <T> T after(List<T> ring, T current) {
        return ring.get((ring.indexOf(current) + 1) % ring.size());
    }
}
