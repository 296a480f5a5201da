package glassroom.ui.editor;

import glassroom.ui.controls.Appearance;
import java.util.function.IntConsumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** What stands to the left of one line in the editor: its breakpoint and its number. */
final class Gutter extends HBox {
    private final ToggleButton breakpoint = new ToggleButton();

    /** The editor drops a gutter without a word, so the marks hold this only weakly. */
    private final InvalidationListener follower;

    Gutter(Appearance appearance, int line, ObservableValue<LineMarks> marks, IntConsumer toggle) {
        breakpoint.getStyleClass().setAll("breakpoint");
        breakpoint.setAccessibleText(appearance.say("app.code.breakpoint", line));
        breakpoint.setFocusTraversable(false);
        breakpoint.setMouseTransparent(true);
        breakpoint.setOnAction(fired -> toggle.accept(line));
        Label number = new Label(Integer.toString(line));
        number.getStyleClass().add("number");
        getChildren().addAll(breakpoint, number);
        setId("gutter-" + line);
        setOnMousePressed(pressed -> {
            toggle.accept(line);
            pressed.consume();
        });
        follower = changed -> show(marks.getValue(), line);
        marks.addListener(new WeakInvalidationListener(follower));
        follower.invalidated(marks);
    }

    private void show(LineMarks marks, int line) {
        getStyleClass().setAll("gutter", marks.styleClass(line));
        breakpoint.setVisible(marks.takesBreakpoint(line));
        breakpoint.setSelected(marks.breakpoints().contains(line));
    }
}
