package glassroom.ui;

import glassroom.files.work.EarlierWork.Entry;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One entry of the earlier work: its picture, what it is, and when it was replaced. */
final class EarlierWorkCell extends ListCell<Entry> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");

    private final Shell shell;
    private final Previews previews;
    private final ImageView picture = new ImageView();
    private final Label heading = Panes.paragraph("", "text-bold");
    private final Label detail = Panes.paragraph("");
    private final Label time = Panes.paragraph("", "text-muted");
    private final HBox row;

    EarlierWorkCell(Shell shell, Previews previews) {
        this.shell = shell;
        this.previews = previews;
        double em = shell.look().em();
        picture.setFitWidth(Previews.WIDTH_EM * em);
        picture.setFitHeight(Previews.HEIGHT_EM * em);
        StackPane frame = new StackPane(picture);
        frame.getStyleClass().add("thumbnail");
        frame.setMaxHeight(USE_PREF_SIZE);
        VBox words = new VBox(0.3 * em, heading, detail, time);
        words.setAlignment(Pos.CENTER_LEFT);
        words.setPrefWidth(22 * em);
        row = new HBox(em, frame, words);
        row.setAlignment(Pos.CENTER_LEFT);
    }

    static String time(Entry entry) {
        return TIME.format(entry.time().atZone(ZoneId.systemDefault()));
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : row);
        if (entry != null) {
            time.setText(shell.say(entry.inWindow() ? "work.earlier.left" : "work.earlier.replaced", time(entry)));
            show(Previews.Preview.WAITING);
            previews.request(entry, () -> entry.equals(getItem()), this::show);
        }
    }

    private void show(Previews.Preview preview) {
        picture.setImage(preview.image());
        heading.setText(shell.say(preview.heading()));
        detail.setText(shell.say(preview.detail()));
        Panes.show(detail, !detail.getText().isEmpty());
        setAccessibleText(String.join(". ", heading.getText(), detail.getText(), time.getText()));
    }
}
