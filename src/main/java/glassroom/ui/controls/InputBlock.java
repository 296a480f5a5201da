package glassroom.ui.controls;

import java.util.List;
import java.util.Set;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Makes a dialog modal without telling the window manager: what lies under it takes no input, and hands it the focus. */
final class InputBlock implements EventHandler<InputEvent> {
    /** These end what began before the dialog opened. */
    private static final Set<EventType<?>> ENDINGS = Set.of(
            KeyEvent.KEY_RELEASED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_EXITED_TARGET);

    private static final Set<EventType<?>> PRESSES = Set.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED);

    private final Window dialog;
    private List<Window> blocked = List.of();

    private InputBlock(Window dialog) {
        this.dialog = dialog;
    }

    /** Blocks the owner, and those of its dialogs that were open first. */
    static void whileShowing(Window dialog, Stage owner) {
        InputBlock block = new InputBlock(dialog);
        dialog.addEventHandler(WindowEvent.WINDOW_SHOWING, showing -> block.begin(owner));
        dialog.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> block.end());
    }

    @Override
    public void handle(InputEvent event) {
        if (!ENDINGS.contains(event.getEventType())) {
            event.consume();
        }
        if (PRESSES.contains(event.getEventType())) {
            dialog.requestFocus();
        }
    }

    private void begin(Stage owner) {
        blocked = Window.getWindows().stream()
                .filter(other ->
                        other.equals(owner) || (other instanceof Stage stage && owner.equals(stage.getOwner())))
                .filter(other -> !other.equals(dialog))
                .toList();
        blocked.forEach(other -> other.addEventFilter(InputEvent.ANY, this));
    }

    private void end() {
        blocked.forEach(other -> other.removeEventFilter(InputEvent.ANY, this));
    }
}
