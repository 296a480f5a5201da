package glassroom.ui;

import glassroom.files.maps.Level;
import glassroom.files.maps.MapFile;
import glassroom.files.maps.Parts;
import glassroom.files.maps.Survey;
import glassroom.text.Names;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.controlsfx.control.SegmentedButton;

/** Shows a map that does not say what its walls are, and lets the user pick them on it or in a list. */
final class WallDialog {
    private static final double LIST_EMS = 21;

    private final Shell shell;
    private final MapFile map;
    private final Survey survey;
    private final WallPicker picker;
    private final PictureView view;
    private final ListView<Integer> list = new ListView<>();
    private final Label hint = Panes.paragraph("", "text-muted");
    private final Label status = new Label();
    private final ButtonType open;
    private final Dialog<ButtonType> dialog;

    WallDialog(Shell shell, MapFile map, Survey survey) {
        this.shell = shell;
        this.map = map;
        this.survey = survey;
        picker = new WallPicker(map, survey, this::update);
        view = new PictureView(shell, picker);
        open = new ButtonType(shell.say("maps.ask.open"), ButtonBar.ButtonData.OK_DONE);
        dialog = Forms.cancellable(shell, "maps.ask.title", content());
        dialog.getDialogPane().getButtonTypes().add(open);
        // The theme holds dialogs to 600 pixels.
        dialog.getDialogPane().setStyle(dialog.getDialogPane().getStyle() + "-fx-max-width: -1;");
        dialog.setResizable(true);
    }

    void show(Consumer<Level> chosen) {
        AnimationTimer frames = new AnimationTimer() {
            @Override
            public void handle(long now) {
                view.refresh();
            }
        };
        dialog.setOnHidden(closed -> {
            frames.stop();
            if (open.equals(dialog.getResult())) {
                picker.level().ifPresent(chosen);
            }
        });
        show(picker.parts());
        frames.start();
        dialog.show();
        Platform.runLater(list::requestFocus);
    }

    private Node content() {
        double em = shell.look().em();
        view.setId("wallMap");
        view.setAccessibleText(shell.say("maps.ask.map"));
        HBox body = new HBox(em, view, side());
        HBox.setHgrow(view, Priority.ALWAYS);
        VBox.setVgrow(body, Priority.ALWAYS);
        status.setId("wallStatus");
        status.setWrapText(true);
        status.setAlignment(Pos.TOP_LEFT);
        status.setMinHeight(3 * em);
        status.setPrefHeight(3 * em);
        VBox head = new VBox(
                em / 4,
                Panes.paragraph(shell.say("maps.ask.question", map.file().getFileName()), "text-bold"),
                hint);
        survey.notes().forEach(note -> head.getChildren().add(Panes.paragraph(shell.say(note), "warning")));
        VBox content = new VBox(0.75 * em, head, body, status);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double height = Math.min(0.85 * screen.getHeight() - 5 * em, 46 * em);
        double mapWidth = (height - 9 * em) * survey.width() / survey.height();
        content.setPrefSize(
                Math.min(0.85 * screen.getWidth(), Math.max(mapWidth, 32 * em) + (LIST_EMS + 4) * em), height);
        return content;
    }

    private Node side() {
        list.setId("wallParts");
        list.getStyleClass().add("dense");
        list.setCellFactory(any -> new PartRow(shell, picker));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        VBox side = new VBox(shell.look().em() / 2, list);
        VBox.setVgrow(list, Priority.ALWAYS);
        side.setMinWidth(LIST_EMS * shell.look().em());
        side.setPrefWidth(side.getMinWidth());
        if (survey.ways().size() > 1) {
            SegmentedButton ways = new SegmentedButton();
            Panes.segments(
                            ways,
                            survey.ways(),
                            way -> "by-" + Names.of(way.kind()),
                            way -> shell.say(way.kind().text("tab")),
                            way -> {})
                    .accept(picker.parts());
            // An arrow key selects a button without pressing it.
            ways.getToggleGroup().selectedToggleProperty().addListener((property, was, now) -> {
                if (now != null) {
                    show(survey.ways().get(ways.getButtons().indexOf((ToggleButton) now)));
                }
            });
            side.getChildren().add(0, ways);
        }
        return side;
    }

    /** The list would keep Enter and Escape to itself. */
    private void press(KeyEvent key) {
        Integer part = list.getSelectionModel().getSelectedItem();
        if (key.getCode() == KeyCode.SPACE && part != null) {
            picker.pick(part, !picker.isPicked(part));
        } else if (key.getCode() == KeyCode.ENTER) {
            ((Button) dialog.getDialogPane().lookupButton(open)).fire();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            dialog.close();
        } else {
            return;
        }
        key.consume();
    }

    private void show(Parts parts) {
        hint.setText(shell.say(parts.kind().text("hint")));
        picker.show(parts);
        list.getItems().setAll(IntStream.range(0, parts.all().size()).boxed().toList());
        list.getSelectionModel().selectFirst();
    }

    private void update() {
        view.show(picker.picture()::picture);
        list.refresh();
        status.setText(shell.say(picker.status()));
        dialog.getDialogPane().lookupButton(open).setDisable(picker.level().isEmpty());
    }
}
