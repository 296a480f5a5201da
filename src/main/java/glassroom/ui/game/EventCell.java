package glassroom.ui.game;

import glassroom.lesson.Event;
import glassroom.playback.recording.Stamped;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** An event in the list. A long one wraps, so that its "why?" stays in view. */
final class EventCell extends ListCell<Stamped<Event>> {
    private final EventRow row;

    EventCell(EventRow row) {
        this.row = row;
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Stamped<Event> event, boolean empty) {
        super.updateItem(event, empty);
        setGraphic(event == null ? null : row.showing(event));
    }

    /** The theme gives every cell the height of one line. */
    @Override
    protected double computePrefHeight(double width) {
        double wrapped = isEmpty() ? 0 : row.prefHeight(room(width < 0 ? getWidth() : width));
        return Math.max(super.computePrefHeight(width), snappedTopInset() + wrapped + snappedBottomInset());
    }

    @Override
    protected void layoutChildren() {
        row.setMaxWidth(room(getWidth()));
        row.autosize();
        super.layoutChildren();
    }

    private double room(double width) {
        return Math.max(0, width - snappedLeftInset() - snappedRightInset());
    }
}
