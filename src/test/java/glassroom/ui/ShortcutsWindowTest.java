package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.Event;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;

/** The presses are those that JavaFX reports under X11 for each layout. */
class ShortcutsWindowTest extends WindowRig {
    private record Press(String layout, KeyCode code, String text, boolean shift) {}

    private static final List<Press> LARGER = List.of(
            new Press("US", KeyCode.EQUALS, "=", false),
            new Press("US", KeyCode.EQUALS, "+", true),
            new Press("JIS", KeyCode.SEMICOLON, ";", false),
            new Press("JIS", KeyCode.SEMICOLON, "+", true),
            new Press("JIS", KeyCode.MINUS, "=", true),
            new Press("German", KeyCode.PLUS, "+", false),
            new Press("German", KeyCode.DIGIT0, "=", true),
            new Press("keypad", KeyCode.ADD, "+", false));

    private static final List<Press> SMALLER =
            List.of(new Press("all", KeyCode.MINUS, "-", false), new Press("keypad", KeyCode.SUBTRACT, "-", false));

    @Test
    void textGrowsAndShrinksOnEveryKeyboard() {
        assertEachSizesTheText();
    }

    @Test
    void textGrowsAndShrinksWhileAControlHasTheKeys() {
        type(KeyCode.TAB, 2);
        assertEachSizesTheText();
    }

    @Test
    void aFullStopThatNeedsShiftStepsOneTick() {
        interact(() -> bench().game().tickForward());
        int tick = read(() -> bench().playback().frame().tick());
        send(new Press("French", KeyCode.SEMICOLON, ".", true), false);
        assertThat(read(() -> bench().playback().frame().tick())).isEqualTo(tick + 1);
    }

    @Test
    void theSheetNamesTheKeys() {
        type(KeyCode.F1);
        String pan = SystemUtils.IS_OS_MAC ? "Cmd+drag" : "Ctrl+drag";
        assertThat(lookup(".key").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains(pan)
                .anyMatch(keys -> keys.endsWith("+"));
        type(KeyCode.ESCAPE);
    }

    private void assertEachSizesTheText() {
        LARGER.forEach(press -> assertThat(zoomAfter(press)).as("%s", press).isEqualTo(1));
        SMALLER.forEach(press -> assertThat(zoomAfter(press)).as("%s", press).isEqualTo(-1));
    }

    private int zoomAfter(Press press) {
        interact(() -> session.appearance().prefer(preferences -> preferences.zoomSteps = 0));
        send(press, true);
        return read(() -> session.appearance().preferences().zoomSteps);
    }

    private void send(Press press, boolean shortcut) {
        boolean mac = SystemUtils.IS_OS_MAC;
        interact(() -> Event.fireEvent(
                session.window().getScene().getFocusOwner(),
                new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        press.text(),
                        press.code(),
                        press.shift(),
                        shortcut && !mac,
                        false,
                        shortcut && mac)));
    }
}
