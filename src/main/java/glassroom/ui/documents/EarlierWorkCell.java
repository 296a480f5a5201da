package glassroom.ui.documents;

import glassroom.files.work.EarlierWork.Entry;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Panes;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One entry of the earlier work: its picture, what it is, and when it was replaced. */
final class EarlierWorkCell extends ListCell<Entry> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");

    private final Appearance appearance;
    private final Previews previews;
    private final ImageView picture = new ImageView();
    private final Label heading = Panes.paragraph("", "text-bold");
    private final Label detail = Panes.paragraph("");
    private final Label time = Panes.paragraph("", "text-muted");
    private final StackPane frame = new StackPane(picture);
    private final HBox row;

    EarlierWorkCell(Appearance appearance, Previews previews, ListView<Entry> list) {
        this.appearance = appearance;
        this.previews = previews;
        double em = appearance.options().em();
        picture.setFitWidth(Previews.WIDTH_EM * em);
        picture.setFitHeight(Previews.HEIGHT_EM * em);
        frame.getStyleClass().add("thumbnail");
        frame.setMaxHeight(USE_PREF_SIZE);
        VBox words = new VBox(0.3 * em, heading, detail, time);
        words.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(words, Priority.ALWAYS);
        row = new HBox(em, frame, words);
        row.setAlignment(Pos.CENTER_LEFT);
        // The words wrap, and leave room for the padding and a scroll bar.
        row.prefWidthProperty().bind(list.widthProperty().subtract(3 * em));
        setPrefWidth(0);
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset() + row.prefHeight(row.getPrefWidth()) + snappedBottomInset();
    }

    static String time(Entry entry) {
        return TIME.format(entry.time().atZone(ZoneId.systemDefault()));
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : row);
        if (entry != null) {
            time.setText(appearance.say(entry.inWindow() ? "work.earlier.left" : "work.earlier.replaced", time(entry)));
            show(Previews.Preview.WAITING);
            previews.request(entry, () -> entry.equals(getItem()), this::show);
        }
    }

    private void show(Previews.Preview preview) {
        picture.setImage(preview.image());
        Panes.show(frame, !preview.unreadable());
        heading.setText(appearance.say(preview.words().heading()));
        detail.setText(preview.words().lines().stream().map(appearance::say).collect(Collectors.joining("\n")));
        Panes.show(detail, !detail.getText().isEmpty());
        setAccessibleText(String.join(". ", heading.getText(), detail.getText(), time.getText()));
    }
}
