package glassroom.ui;

import glassroom.files.export.Format;
import glassroom.files.export.FrameSource;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.playback.Playback;
import glassroom.text.Names;
import java.io.File;
import java.util.List;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.apache.commons.lang3.StringUtils;

/** The File menu. */
final class FileMenuController {
    private final Shell shell;
    private final Opener opener;
    private final Saver saver;
    private final Exports exports;
    private final Chooser chooser;

    @FXML
    Menu menu;

    @FXML
    Menu recent;

    @FXML
    MenuItem retitle;

    @FXML
    Menu diagram;

    @FXML
    Menu game;

    @FXML
    MenuItem playMap;

    FileMenuController(Shell shell) {
        this.shell = shell;
        opener = new Opener(shell);

        exports = new Exports(shell);
        chooser = new Chooser(shell);
        saver = new Saver(shell, chooser);
    }

    @FXML
    void initialize() {
        for (Format format : Format.values()) {
            diagram.getItems()
                    .add(item(
                            "diagram",
                            format,
                            () -> export(shell.bench().topicState().topic(), exports.diagram(), format)));
            game.getItems().add(item("game", format, () -> exportGame(format)));
        }
        Watches watches = shell.watches();
        watches.on(
                () -> shell.bench().topicState().topic().map().isEmpty()
                        || shell.bench().chapter().game().map().isEmpty(),
                playMap::setDisable);
        watches.on(shell.storage().recent()::files, this::listRecent);

        watches.on(() -> shell.ownDocument().isEmpty(), retitle::setDisable);
        watches.on(this::windowTitle, shell.stage()::setTitle);
        // A scene, a caption or a command would name the bug that is being hunted.
        watches.on(
                () -> shell.isHunting() || shell.isLoading(),
                withheld -> menu.getItems().stream()
                        .filter(item -> item.getStyleClass().contains("telling"))
                        .forEach(item -> item.setDisable(withheld)));
    }

    @FXML
    void open() {
        chooser.toOpen().ifPresent(opener::open);
    }

    @FXML
    void showEarlierWork() {
        EarlierWorkDialog.show(shell);
    }

    @FXML
    void save() {
        saver.save();
    }

    @FXML
    void saveAs() {
        saver.saveAs();
    }

    @FXML
    void retitle() {
        Forms.askTitle(shell);
    }

    @FXML
    void worksheet() {
        Forms.askWorksheet(
                shell,
                (seed, count) -> chooser.toSave(shell.bench().topicState().topic(), "html")
                        .ifPresent(file -> exports.worksheet(seed, count, file)));
    }

    @FXML
    void copyDiagram() {
        exports.copyPicture(exports.diagram());
    }

    @FXML
    void copyGame() {
        exports.copyPicture(exports.tickOnShow());
    }

    @FXML
    void copyCommand() {
        exports.copyCommand();
    }

    @FXML
    void playMap() {
        new MapOpener(shell).playDiagramMap();
    }

    @FXML
    void quit() {
        shell.quitter().quit();
    }

    private void exportGame(Format format) {
        freeze();
        Game<?> lesson = shell.bench().chapter().game();
        if (format.isStill()) {
            export(lesson, exports.tickOnShow(), format);
        } else {
            Forms.askStretch(shell, (from, to) -> export(lesson, exports.play(from, to), format));
        }
    }

    private void export(Lesson lesson, Supplier<FrameSource> source, Format format) {
        chooser.toSave(lesson, Names.of(format)).ifPresent(file -> exports.write(source, file));
    }

    /** The game would otherwise run on behind the dialog, past the moment that was wanted. */
    private void freeze() {
        shell.bench().game().setMode(Playback.Mode.PAUSED);
    }

    private MenuItem item(String half, Format format, Runnable action) {
        return Panes.item(shell.say("files.menu." + half + "." + Names.of(format)), action);
    }

    private void listRecent(List<File> files) {
        recent.setDisable(files.isEmpty());
        recent.getItems().clear();
        for (File file : files) {
            String name = file.getName() + "  (" + StringUtils.abbreviateMiddle(file.getParent(), "…", 48) + ")";
            MenuItem item = Panes.item(name, () -> opener.open(file.toPath()));
            item.setMnemonicParsing(false);
            recent.getItems().add(item);
        }
    }

    private String windowTitle() {
        String name = shell.title().isEmpty()
                ? shell.ownDocument()
                        .flatMap(Document::file)
                        .map(file -> new File(file.name()).getName())
                        .orElse("")
                : shell.title();
        return name.isEmpty() ? "Glassroom" : name + " – Glassroom";
    }
}
