package glassroom.ui.glossary;

import glassroom.glossary.Glossary;
import glassroom.glossary.PaintedTerm;
import glassroom.glossary.Term;
import glassroom.lesson.Lesson;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.ui.canvas.PictureView;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Point2D;
import javafx.scene.Node;

/** Underlines the terms in a picture view, and remembers where they are. Exports never pass through here. */
public final class PictureTerms {
    /** Makes a single letter easy to point at. */
    private static final double SLACK_PX = 3;

    private final PictureView view;
    private List<PaintedTerm> painted = List.of();

    private PictureTerms(PictureView view) {
        this.view = view;
    }

    public static void markIn(PictureView view, Supplier<Lesson> lesson) {
        PictureTerms terms = new PictureTerms(view);
        view.getProperties().put(PictureTerms.class, terms);
        view.setOverlay((surface, look) -> {
            terms.painted = PaintedTerm.allIn(
                    view.picture().layout(),
                    Glossary.in(look.language()).finder(List.of(lesson.get().id())),
                    surface);
            PaintedTerm.underline(terms.painted, surface, look);
        });
    }

    static Optional<PictureTerms> of(Node node) {
        return node instanceof PictureView
                ? Optional.ofNullable((PictureTerms) node.getProperties().get(PictureTerms.class))
                : Optional.empty();
    }

    Stream<Term> terms() {
        return painted.stream().map(PaintedTerm::term);
    }

    Optional<TermSpot> at(Point2D inScene) {
        Point2D local = view.sceneToLocal(inScene);
        return painted.stream()
                .filter(term -> term.box().grown(SLACK_PX).contains(new Vec(local.getX(), local.getY())))
                .findFirst()
                .map(term -> {
                    Box box = term.box();
                    BoundingBox bounds = new BoundingBox(box.x(), box.y(), box.width(), box.height());
                    return new TermSpot(term.term(), term.spelling(), view.localToScreen(bounds));
                });
    }
}
