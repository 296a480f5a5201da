package glassroom.ui;

import glassroom.playback.Playback;
import java.util.List;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Pane;

/** The left half: the game, its controls and its events. */
final class PlayController {
    private final Shell shell;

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

    PlayController(Shell shell) {
        this.shell = shell;
    }

    @FXML
    void initialize() {
        Watches watches = shell.watches();
        Half half = new Half(shell, Preferences.Halves.GAME, () -> playback().game(), bar);
        half.expandWith(expand);
        PictureView view = half.picture("game", stage);
        Platform.runLater(view::requestFocus);
        watches.on(() -> playback().game(), game -> hint.setText(shell.say(game.text("hint"))));
        watches.on(
                () -> List.of(
                        playback().frame(),
                        playback().setup(),
                        shell.isHunting(),
                        shell.storage().scores()),
                moved -> view.show(() -> shell.isHunting()
                        ? playback().pictureWithoutGhosts()
                        : playback().picture(shell.storage().scores())));
        watches.always(view::refresh);

        Drawer drawer = new Drawer(shell, play, tabs);
        drawer.add("events", page -> EventsPage.build(shell, page));
        drawer.add(
                "settings",
                page -> SettingsPage.build(
                        shell, () -> playback().game(), () -> playback().shownSettings(), page));
        EventRow row = new EventRow(shell);
        latest.getChildren().add(row);
        watches.on(
                () -> playback().latestEvent(),
                event -> row.setVisible(event.map(row::showing).isPresent()));
    }

    @FXML
    void restart() {
        shell.bench().game().restart();
    }

    private Playback<?> playback() {
        return shell.bench().playback();
    }
}
