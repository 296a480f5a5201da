package glassroom.ui.walls;

import glassroom.files.maps.LoadedMap;
import glassroom.files.maps.MapContents;
import glassroom.files.maps.MapFile;
import glassroom.files.maps.MapParts;
import glassroom.text.Names;
import glassroom.ui.canvas.PictureView;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Dialogs;
import glassroom.ui.controls.FrameLoop;
import glassroom.ui.controls.Panes;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** Shows a map that does not say what its walls are, and lets the user pick them on it or in a list. */
public final class WallDialog {
    private static final double LIST_EMS = 21;

    private final Appearance appearance;
    private final Dialogs dialogs;
    private final MapFile map;
    private final MapContents survey;
    private final WallPicker picker;
    private final PictureView view;
    private final ListView<Integer> list = new ListView<>();
    private final Label hint = Panes.paragraph("", "text-muted");
    private final Label status = new Label();
    private final ButtonType open;
    private final Dialog<ButtonType> dialog;

    /** Whether Enter came while the picks were still being read. */
    private boolean openOnceRead;

    public WallDialog(Appearance appearance, FrameLoop frameLoop, Dialogs dialogs, MapFile map, MapContents survey) {
        this.appearance = appearance;
        this.dialogs = dialogs;
        this.map = map;
        this.survey = survey;
        picker = new WallPicker(map, survey, this::update);
        view = new PictureView(appearance, frameLoop, picker);
        open = new ButtonType(appearance.say("maps.ask.open"), ButtonBar.ButtonData.OK_DONE);
        dialog = dialogs.cancellable("maps.ask.title", content());
        dialog.getDialogPane().getButtonTypes().add(open);
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    public void show(Consumer<LoadedMap> chosen) {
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
        dialogs.showResizable(dialog);
        Platform.runLater(list::requestFocus);
    }

    private Node content() {
        double em = appearance.options().em();
        view.setId("wallMap");
        view.setAccessibleText(appearance.say("maps.ask.map"));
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
                Panes.paragraph(appearance.say("maps.ask.question", map.file().getFileName()), "text-bold"),
                hint);
        survey.notes().forEach(note -> head.getChildren().add(Panes.paragraph(appearance.say(note), "warning")));
        VBox content = new VBox(0.75 * em, head, body, status);
        Dimension2D room = dialogs.room();
        double height = Math.min(0.9 * room.getHeight() - 5 * em, 46 * em);
        double mapWidth = (height - 9 * em) * survey.width() / survey.height();
        content.setPrefSize(Math.min(0.9 * room.getWidth(), Math.max(mapWidth, 32 * em) + (LIST_EMS + 4) * em), height);
        return content;
    }

    private Node side() {
        list.setId("wallParts");
        list.getStyleClass().add("dense");
        list.setCellFactory(any -> new PartRow(appearance, picker));

        VBox side = new VBox(appearance.options().em() / 2, list);
        VBox.setVgrow(list, Priority.ALWAYS);
        side.setMinWidth(LIST_EMS * appearance.options().em());
        side.setPrefWidth(side.getMinWidth());
        if (survey.ways().size() > 1) {
            SegmentedButton ways = new SegmentedButton();
            Panes.segments(
                            ways,
                            survey.ways(),
                            way -> "by-" + Names.of(way.kind()),
                            way -> appearance.say(way.kind().text("tab")),
                            this::show)
                    .accept(picker.parts());
            side.getChildren().add(0, ways);
        }
        return side;
    }

    /** The list and the map's cursor would keep Enter and Escape to themselves. */
    private void press(KeyEvent key) {
        Integer part = list.getSelectionModel().getSelectedItem();
        if (key.getCode() == KeyCode.SPACE && list.isFocused() && part != null) {
            picker.pick(part, !picker.isPicked(part));
        } else if (key.getCode() == KeyCode.ENTER && !(key.getTarget() instanceof Button)) {
            openOnceRead = true;
            update();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            dialog.close();
        } else {
            return;
        }
        key.consume();
    }

    private void show(MapParts parts) {
        hint.setText(appearance.say(parts.kind().text("hint")));
        picker.show(parts);
        list.getItems().setAll(IntStream.range(0, parts.all().size()).boxed().toList());
        list.getSelectionModel().selectFirst();
    }

    private void update() {
        view.show(picker.picture()::picture);
        list.refresh();
        status.setText(appearance.say(picker.status()));
        Button button = (Button) dialog.getDialogPane().lookupButton(open);
        button.setDisable(picker.level().isEmpty());
        if (openOnceRead && !picker.isReading()) {
            openOnceRead = false;
            button.fire();
        }
    }
}
