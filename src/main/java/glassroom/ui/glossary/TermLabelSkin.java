package glassroom.ui.glossary;

import glassroom.glossary.Mention;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.skin.LabelSkin;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;

/** Puts dots under a label's terms. The style sheet says which labels have this skin. */
public final class TermLabelSkin extends LabelSkin {
    /** An underline's outline is a move and four lines, the first of which is its top edge. */
    private static final int OUTLINE_PARTS = 5;

    private static final double DROP_EM = 0.12;

    private static final PseudoClass HAS_TERMS = PseudoClass.getPseudoClass("has-terms");

    private final Path dots = new Path();

    public TermLabelSkin(Label label) {
        super(label);
        dots.getStyleClass().add("term-dots");
        dots.setManaged(false);
        dots.setMouseTransparent(true);
    }

    @Override
    protected void layoutChildren(double x, double y, double width, double height) {
        super.layoutChildren(x, y, width, height);
        Node words = getSkinnable().lookup(".text");
        Object shown = getSkinnable().getScene() == null
                ? null
                : getSkinnable().getScene().getProperties().get(ShownTerms.class);
        if (words instanceof Text text && shown instanceof ShownTerms terms) {
            // The base class drops all other children whenever it updates its own.
            if (dots.getParent() == null) {
                getChildren().add(dots);
                dots.applyCss();
            }
            dots.setLayoutX(text.getLayoutX());
            List<PathElement> lines = new ArrayList<>();
            Set<String> marked = new HashSet<>();
            for (Mention mention : terms.finder().mentions(text.getText())) {
                if (marked.add(mention.term().id())) {
                    PathElement[] outline = text.underlineShape(mention.start(), mention.end());
                    for (int i = 0; i < outline.length; i += OUTLINE_PARTS) {
                        if (outline[i] instanceof MoveTo from && outline[i + 1] instanceof LineTo to) {
                            // A thin line is sharp only along the middle of a row of pixels.
                            double row = Math.floor(text.getLayoutY()
                                            + from.getY()
                                            + DROP_EM * text.getFont().getSize())
                                    + 0.5;
                            lines.addAll(List.of(new MoveTo(Math.floor(from.getX()), row), new LineTo(to.getX(), row)));
                        }
                    }
                }
            }
            dots.getElements().setAll(lines);
            getSkinnable().pseudoClassStateChanged(HAS_TERMS, !lines.isEmpty());
        }
    }
}
