package glassroom.ui.glossary;

import glassroom.glossary.Term;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Styling;
import glassroom.ui.documents.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.PopupWindow.AnchorLocation;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Explains the term under the mouse, or the terms of whatever the keyboard has reached, anywhere in a window. */
public final class TermTips {
    private static final Duration DELAY = Duration.millis(400);
    private static final double WIDTH_EM = 30;
    private static final double GAP_PX = 6;

    /** A list or a page of code has more, and the glossary is the place for those. */
    private static final int MOST_TERMS = 6;

    private final Scene scene;
    private final ShownTerms shown;
    private final PauseTransition delay = new PauseTransition(DELAY);
    private @Nullable Tooltip tip;
    private Optional<TermSpot> pointedAt = Optional.empty();

    private TermTips(Scene scene, ShownTerms shown) {
        this.scene = scene;
        this.shown = shown;
    }

    public static void install(Scene scene, Workspace workspace, Appearance appearance) {
        ShownTerms shown = new ShownTerms(workspace, appearance);
        TermTips tips = new TermTips(scene, shown);
        scene.getProperties().put(ShownTerms.class, shown);
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, tips::point);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> tips.hide());
        Stream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_EXITED, ScrollEvent.SCROLL)
                .forEach(type -> scene.addEventFilter(type, event -> tips.hide()));
        scene.getWindow().focusedProperty().addListener((focused, was, now) -> tips.hide());
        scene.focusOwnerProperty().addListener((owner, was, now) -> tips.afterDelay(tips::explainFocus));
    }

    private void point(MouseEvent move) {
        Optional<TermSpot> spot = Optional.ofNullable(move.getPickResult().getIntersectedNode())
                .flatMap(picked -> shown.at(picked, new Point2D(move.getSceneX(), move.getSceneY())));
        if (!spot.equals(pointedAt)) {
            hide();
            pointedAt = spot;
            spot.ifPresent(at -> afterDelay(() -> show(line(at.spelling(), at.term()), at.onScreen())));
        }
    }

    /** A field or a switch has no text of its own, but its accessible name is its label. */
    private void explainFocus() {
        Node owner = scene.getFocusOwner();
        if (owner == null || !owner.isFocusVisible() || !(owner instanceof Control)) {
            return;
        }
        List<Term> terms = Stream.concat(
                        shown.in(Objects.requireNonNullElse(owner.getAccessibleText(), "")),
                        shown.under(owner).stream())
                .distinct()
                .toList();
        if (!terms.isEmpty()) {
            show(
                    terms.stream()
                            .limit(MOST_TERMS)
                            .map(term -> line(term.headword(), term))
                            .collect(Collectors.joining("\n\n")),
                    owner.localToScreen(owner.getLayoutBounds()));
        }
    }

    private String line(String spelling, Term term) {
        return shown.appearance().say("glossary.tip", spelling, term.meaning());
    }

    /** It opens toward the middle of the window, so it never covers what it explains. */
    private void show(String text, Bounds about) {
        boolean above = about.getCenterY() > scene.getWindow().getY() + scene.getHeight() / 2;
        Tooltip shownTip = new Tooltip(text);
        shownTip.setId("term-tip");
        shownTip.setStyle(Styling.variables(shown.appearance().pictureOptions()));
        shownTip.setWrapText(true);
        shownTip.setMaxWidth(WIDTH_EM * shown.appearance().pictureOptions().em());
        shownTip.setConsumeAutoHidingEvents(false);
        shownTip.setAnchorLocation(above ? AnchorLocation.WINDOW_BOTTOM_LEFT : AnchorLocation.WINDOW_TOP_LEFT);
        shownTip.show(scene.getWindow(), about.getMinX(), above ? about.getMinY() - GAP_PX : about.getMaxY() + GAP_PX);
        tip = shownTip;
    }

    private void afterDelay(Runnable explain) {
        close();
        delay.setOnFinished(finished -> explain.run());
        delay.playFromStart();
    }

    private void hide() {
        pointedAt = Optional.empty();
        delay.stop();
        close();
    }

    private void close() {
        if (tip != null) {
            tip.hide();
            tip = null;
        }
    }
}
