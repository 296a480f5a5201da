package glassroom.ui.window;

import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** While presenting, shows the controls when the mouse moves or Tab is pressed, and hides them when they are left alone. */
final class FadingControls {
    private static final Duration LINGER = Duration.seconds(2);
    private static final PseudoClass PRESENTING = PseudoClass.getPseudoClass("presenting");
    private static final PseudoClass RESTING = PseudoClass.getPseudoClass("resting");

    private final Node root;
    private final PauseTransition linger = new PauseTransition(LINGER);
    private boolean presenting;

    FadingControls(Node root) {
        this.root = root;
        root.addEventFilter(MouseEvent.MOUSE_MOVED, moved -> wake());
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, pressed -> wake());
        root.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (KeyRouter.reachesControls(key.getCode())) {
                wake();
            }
        });
        linger.setOnFinished(waited -> {
            if (isInUse()) {
                wake();
            } else {
                rest();
            }
        });
    }

    void setPresenting(boolean presenting) {
        this.presenting = presenting;
        root.pseudoClassStateChanged(PRESENTING, presenting);
        rest();
    }

    private void wake() {
        if (presenting) {
            root.pseudoClassStateChanged(RESTING, false);
            linger.playFromStart();
        }
    }

    private void rest() {
        linger.stop();
        root.pseudoClassStateChanged(RESTING, presenting);
    }

    private boolean isInUse() {
        return root.getScene() != null
                && (KeyRouter.isMenuOpen()
                        || root.lookupAll(".controls").stream()
                                .anyMatch(row -> row.isPressed()
                                        || (row.isFocusWithin()
                                                && root.getScene()
                                                        .getFocusOwner()
                                                        .isFocusVisible())));
    }
}
