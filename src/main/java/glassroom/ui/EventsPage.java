package glassroom.ui;

import glassroom.lesson.Event;
import glassroom.playback.recording.Stamped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** The game's events, newest first. */
final class EventsPage {
    private EventsPage() {}

    static Node build(Shell shell, Watches watches) {
        ListView<Stamped<Event>> list = new ListView<>();
        list.setId("events");
        list.getStyleClass().addAll("dense", "edge-to-edge");
        list.setAccessibleText(shell.say("app.page.events"));
        list.setPlaceholder(Panes.paragraph(shell.say("app.event.none"), "text-muted"));
        list.setCellFactory(view -> new ListCell<>() {
            private final EventRow row = new EventRow(shell);

            @Override
            protected void updateItem(@Nullable Stamped<Event> event, boolean empty) {
                super.updateItem(event, empty);
                setGraphic(event == null ? null : row.showing(event));
            }
        });
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                shell.bench().topics().why(list.getSelectionModel().getSelectedItem());
            }
        });
        watches.on(() -> shell.bench().playback().events(), events -> {
            List<Stamped<Event>> newestFirst = new ArrayList<>(events);
            Collections.reverse(newestFirst);
            list.getItems().setAll(newestFirst);
        });
        return list;
    }
}
