package glassroom.ui;

import glassroom.lesson.Event;
import glassroom.playback.recording.Stamped;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** One event: when it happened, what it was, and "why?". Clicking the rest goes to its tick. */
final class EventRow extends HBox {
    private final Shell shell;
    private final Label time = new Label();
    private final Label what = new Label();
    private final Hyperlink why = new Hyperlink();

    EventRow(Shell shell) {
        this.shell = shell;
        getStyleClass().addAll("row", "event");
        time.getStyleClass().add("text-muted");
        time.setMinWidth(USE_PREF_SIZE);
        why.setText(shell.say("app.event.why"));
        why.getStyleClass().add("why");
        why.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(time, what, why);
    }

    EventRow showing(Stamped<Event> event) {
        time.setText(shell.say("app.event.time", event.seconds()));
        what.setText(shell.say(event.what().text()));
        what.setStyle("-fx-text-fill: " + Styling.ink(event.what().role()));
        Panes.show(why, event.what().why() != null);
        why.setOnAction(pressed -> shell.bench().topics().why(event));
        what.setOnMouseClicked(clicked -> shell.bench().game().seek(event.tick()));
        return this;
    }
}
