package glassroom.ui.game;

import glassroom.playback.Playback;
import glassroom.ui.canvas.PictureView;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Drawer;
import glassroom.ui.controls.FrameLoop;
import glassroom.ui.controls.IconButton;
import glassroom.ui.controls.Notices;
import glassroom.ui.controls.Preferences;
import glassroom.ui.controls.Watches;
import glassroom.ui.documents.Storage;
import glassroom.ui.documents.Workspace;
import glassroom.ui.lesson.LessonPane;
import glassroom.ui.lesson.SettingsPage;
import java.util.List;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Pane;

/** The left half: the game, its controls and its events. */
public final class GameController {
    private final Workspace workspace;
    private final Appearance appearance;
    private final FrameLoop frameLoop;
    private final Notices notices;
    private final Storage storage;

    @FXML
    SplitPane play;

    @FXML
    Label hint;

    @FXML
    IconButton expand;

    @FXML
    Pane bar;

    @FXML
    Pane stage;

    @FXML
    Pane tabs;

    @FXML
    Pane latest;

    public GameController(
            Workspace workspace, Appearance appearance, FrameLoop frameLoop, Notices notices, Storage storage) {
        this.workspace = workspace;
        this.appearance = appearance;
        this.frameLoop = frameLoop;
        this.notices = notices;
        this.storage = storage;
    }

    @FXML
    void initialize() {
        Watches watches = frameLoop.watches();
        LessonPane half = new LessonPane(
                workspace,
                appearance,
                frameLoop,
                notices,
                Preferences.Halves.GAME,
                () -> playback().game(),
                bar);
        half.expandWith(expand);
        PictureView view = half.picture("game", stage);
        Platform.runLater(view::requestFocus);
        watches.on(() -> playback().game(), game -> hint.setText(appearance.say(game.text("hint"))));
        watches.on(
                () -> List.of(playback().frame(), playback().setup(), workspace.isHunting(), storage.scores()),
                moved -> view.show(() -> workspace.isHunting()
                        ? playback().pictureWithoutGhosts()
                        : playback().picture(storage.scores())));
        watches.always(view::refresh);

        Drawer drawer = new Drawer(appearance, frameLoop, play, tabs);
        drawer.add("events", page -> new EventsPage(workspace, appearance).build(page));
        drawer.add(
                "settings",
                page -> new SettingsPage(workspace, appearance, notices)
                        .build(() -> playback().game(), () -> playback().shownSettings(), page));
        EventRow row = new EventRow(workspace, appearance);
        latest.getChildren().add(row);
        watches.on(
                () -> playback().latestEvent(),
                event -> row.setVisible(event.map(row::showing).isPresent()));
    }

    @FXML
    void restart() {
        workspace.bench().game().restart();
    }

    private Playback<?> playback() {
        return workspace.bench().playback();
    }
}
