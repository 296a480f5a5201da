package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.paint.Layout.PaintedText;
import java.util.ArrayList;
import java.util.List;

/** Paints all the text of one picture, and notes where each piece went. */
final class TextPainter {
    private final Surface surface;
    private final RenderOptions look;
    private final List<PaintedText> painted = new ArrayList<>();

    TextPainter(Surface surface, RenderOptions look) {
        this.surface = surface;
        this.look = look;
    }

    /** Paints a line from the middle of its left end, and returns its box. */
    Box write(String text, Vec start, Surface.Type type, Role role) {
        Box box = new Box(start.x(), start.y() - type.size() / 2, surface.widthOf(text, type), type.size());
        if (!text.isBlank()) {
            Vec baseline = RenderOptions.baseline(start.x(), start.y(), type);
            surface.text(text, baseline, type, look.theme().ink(role));
            painted.add(new PaintedText(text, box, type));
        }
        return box;
    }

    List<PaintedText> painted() {
        return painted;
    }
}
