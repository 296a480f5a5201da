package glassroom.ui.window;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Lets a shortcut that names a symbol be typed on any keyboard. JavaFX matches a key by what it gives unshifted, but
 * "+" and "=" need Shift on a Japanese keyboard, and "." does on a French one.
 */
final class Symbols {
    private Symbols() {}

    /** The press as the menus name it, if it is one of their symbols. */
    static Optional<KeyEvent> asInMenus(KeyEvent press) {
        return symbol(press)
                .map(code -> new KeyEvent(
                        press.getEventType(),
                        press.getCharacter(),
                        press.getText(),
                        code,
                        false,
                        press.isControlDown(),
                        press.isAltDown(),
                        press.isMetaDown()));
    }

    private static Optional<KeyCode> symbol(KeyEvent press) {
        return switch (press.getText()) {
            case "+", "=" -> Optional.of(KeyCode.PLUS);
            case "-" -> Optional.of(KeyCode.MINUS);
            case "," -> Optional.of(KeyCode.COMMA);
            case "." -> Optional.of(KeyCode.PERIOD);
            default -> engraved(press.getCode());
        };
    }

    /** The keys that bear a "+" or a "-", whatever they typed. On a Japanese keyboard, "+" is on the ";". */
    private static Optional<KeyCode> engraved(KeyCode code) {
        return switch (code) {
            case PLUS, ADD, EQUALS, SEMICOLON -> Optional.of(KeyCode.PLUS);
            case SUBTRACT -> Optional.of(KeyCode.MINUS);
            default -> Optional.empty();
        };
    }
}
