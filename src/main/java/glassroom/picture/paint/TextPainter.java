package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.paint.Layout.Omission;
import glassroom.picture.paint.Layout.PaintedText;
import java.util.ArrayList;
import java.util.List;

/** Paints all the text of one picture, and notes where each piece went and what was left out. */
final class TextPainter {
    private final Surface surface;
    private final RenderOptions look;
    private final List<PaintedText> painted = new ArrayList<>();
    private final List<Omission> omissions = new ArrayList<>();

    TextPainter(Surface surface, RenderOptions look) {
        this.surface = surface;
        this.look = look;
    }

    /** Paints a line from the middle of its left end. */
    void write(String text, Vec start, Surface.Type type, Role role) {
        if (!text.isBlank()) {
            Vec baseline = RenderOptions.baseline(start.x(), start.y(), type);
            surface.text(text, baseline, type, look.theme().ink(role));
            Box box = new Box(start.x(), start.y() - type.size() / 2, surface.widthOf(text, type), type.size());
            painted.add(new PaintedText(text, box, type));
        }
    }

    void omit(Omission.Kind kind, String text) {
        if (!text.isBlank()) {
            omissions.add(new Omission(kind, text));
        }
    }

    /** Forgets the text that something opaque has been painted over. */
    void cover(Box opaque) {
        painted.removeIf(text -> opaque.holds(text.box()));
    }

    List<PaintedText> painted() {
        return painted;
    }

    List<Omission> omissions() {
        return omissions;
    }
}
