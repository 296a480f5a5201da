package glassroom.glossary;

import glassroom.math.Box;
import glassroom.picture.Role;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.RenderOptions;
import glassroom.picture.paint.Surface;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A term in a painted picture, with the box that its letters fill. */
public record PaintedTerm(Term term, String spelling, Box box) {
    private static final int DOT_PITCH = 3;

    /** The surface measures the text, so it must be the one that it was painted on. */
    public static List<PaintedTerm> allIn(Layout layout, TermFinder finder, Surface surface) {
        List<PaintedTerm> found = new ArrayList<>();
        for (Layout.PaintedText line : layout.texts()) {
            for (Mention mention : finder.mentions(line.text())) {
                String spelling = mention.spellingIn(line.text());
                double left = surface.widthOf(line.text().substring(0, mention.start()), line.type());
                double width = surface.widthOf(spelling, line.type());
                Box box = new Box(
                        line.box().x() + left, line.box().y(), width, line.box().height());
                found.add(new PaintedTerm(mention.term(), spelling, box));
            }
        }
        return found;
    }

    /** Puts a row of dots under each term, but only where it first appears, to keep the picture quiet. */
    public static void underline(List<PaintedTerm> terms, Surface surface, RenderOptions look) {
        Surface.Pen pen = Surface.Pen.filling(look.theme().ink(Role.MUTED));
        Set<String> marked = new LinkedHashSet<>();
        for (PaintedTerm painted : terms) {
            if (marked.add(painted.term().id())) {
                Box box = painted.box();
                double dot = Math.max(1, Math.floor(box.height() / RenderOptions.USUAL_EM));
                double y = Math.floor(box.y() + box.height()) + dot;
                for (double x = Math.ceil(box.x()); x < box.x() + box.width(); x += DOT_PITCH * dot) {
                    surface.rect(new Box(x, y, dot, dot), 0, pen);
                }
            }
        }
    }
}
