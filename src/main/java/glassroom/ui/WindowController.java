package glassroom.ui;

import glassroom.chapters.Chapters;
import glassroom.picture.Theme;
import glassroom.ui.Preferences.Halves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The frame round the two halves: the chapters, the theme and the notice bar. */
final class WindowController {
    private final Shell shell;

    @FXML
    HBox topBar;

    @FXML
    SegmentedButton chapters;

    @FXML
    IconButton theme;

    @FXML
    SplitPane halves;

    @FXML
    Node play;

    @FXML
    Node topic;

    @FXML
    VBox messages;

    @FXML
    VBox jobs;

    @FXML
    HBox notice;

    @FXML
    Label noticeText;

    @FXML
    Button noticeDetails;

    WindowController(Shell shell) {
        this.shell = shell;
    }

    @FXML
    void initialize() {
        Watches watches = shell.watches();
        watches.on(
                () -> shell.bench().chapter(),
                Panes.segments(
                        chapters,
                        Chapters.ALL,
                        chapter -> "chapter-" + chapter.game().id(),
                        chapter -> shell.say(chapter.game().text("name")),
                        shell::open));
        watches.on(() -> shell.preferences().theme == Theme.LIGHT, light -> theme.setIcon(light ? "moon" : "sun"));
        watches.on(() -> !shell.stage().isFullScreen(), framed -> Panes.show(topBar, framed));
        watches.on(shell::halves, shown -> halves.getItems().setAll(nodes(shown)));
        watches.on(shell::isLoading, loading -> {
            halves.setVisible(!loading);
            StackPane.setAlignment(messages, loading ? Pos.CENTER : Pos.TOP_CENTER);
            Optional.ofNullable(halves.lookup("#game")).filter(any -> !loading).ifPresent(Node::requestFocus);
        });
        List<JobRow> rows = new ArrayList<>();
        watches.on(shell.jobs()::slow, slow -> {
            rows.clear();
            slow.forEach(job -> rows.add(new JobRow(shell, job)));
            jobs.getChildren().setAll(rows);
        });
        watches.always(() -> rows.forEach(JobRow::update));
        // Going on with the work dismisses a notice, unless it has details that are still to be copied.
        halves.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                click -> shell.notice()
                        .filter(shown -> shown.details().isEmpty())
                        .ifPresent(read -> shell.dismissNotice()));
        watches.on(shell::notice, shown -> {
            Panes.show(notice, shown.isPresent());
            notice.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("good"),
                    shown.filter(Notice::good).isPresent());
            noticeText.setText(shown.map(present -> shell.say(present.text())).orElse(""));
            Panes.show(
                    noticeDetails,
                    shown.filter(present -> !present.details().isEmpty()).isPresent());
        });
    }

    private List<Node> nodes(Halves shown) {
        return switch (shown) {
            case BOTH -> List.of(play, topic);
            case GAME -> List.of(play);
            case TOPIC -> List.of(topic);
        };
    }

    @FXML
    void takeTour() {
        shell.takeTour();
    }

    @FXML
    void switchTheme() {
        shell.prefer(preferences -> preferences.theme = preferences.theme == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
    }

    @FXML
    void copyDetails() {
        shell.notice().ifPresent(shown -> Panes.copy(shown.details()));
    }

    @FXML
    void dismissNotice() {
        shell.dismissNotice();
    }

    @FXML
    void offerDrop(DragEvent drag) {
        if (drag.getDragboard().hasFiles()) {
            drag.acceptTransferModes(TransferMode.COPY);
        }
    }

    @FXML
    void drop(DragEvent drop) {
        drop.getDragboard().getFiles().stream().findFirst().ifPresent(file -> new Opener(shell).open(file.toPath()));
        drop.setDropCompleted(true);
    }
}
