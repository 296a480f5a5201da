package glassroom.files.export;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.paint.PaintCache;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.picture.paint.Surface;
import glassroom.text.Text;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A picture that can stand alone: its title above it, and its sentence below. */
record Figure(Text title, Text place, Picture picture, Text caption) {
    private static final double LINE_EM = 1.35;
    private static final double MARGIN_PX = 8;

    void paint(Surface surface, PaintCache scratch, Size size, RenderOptions look) {
        double em = look.em();
        Box page = size.box();
        surface.rect(page, 0, Surface.Pen.filling(look.theme().fill(Role.PAPER)));
        Box inner = page.grown(-Math.rint(0.9 * em));
        Box head = new Box(inner.x(), inner.y() / 2, inner.width(), Math.rint(2.2 * em));
        Box foot = new Box(inner.x(), inner.bottom() - Math.rint(2.8 * em), inner.width(), Math.rint(3.2 * em));

        Surface.Type small = new Surface.Type(Math.rint(0.85 * em), false);
        String where = look.language().say(place);
        double taken = surface.widthOf(where, small);
        write(surface, look, new Words(where, small, Role.MUTED), head.moved(new Vec(head.width() - taken, 0)));
        write(
                surface,
                look,
                new Words(look.language().say(title), new Surface.Type(Math.rint(1.3 * em), true), Role.INK),
                new Box(head.x(), head.y(), Math.max(4 * em, head.width() - taken - em), head.height()));

        // The painter keeps a margin of its own, so this lines the drawing up with the words.
        Box stage =
                new Box(inner.x() - MARGIN_PX, head.bottom(), inner.width() + 2 * MARGIN_PX, foot.y() - head.bottom());
        new Painter(surface, scratch).paint(picture, stage, look, null);
        Surface.Type body = new Surface.Type(Math.rint(1.1 * em), false);
        write(surface, look, new Words(look.language().say(caption), body, Role.INK), foot);
    }

    private record Words(String text, Surface.Type type, Role role) {}

    /** Wraps the words to the box, in smaller type if they need it, and centres them on its height. */
    private static void write(Surface surface, RenderOptions look, Words words, Box box) {
        Surface.Type type = words.type();
        List<String> lines = wrapped(surface, words.text(), type, box.width());
        while (lines.size() * LINE_EM * type.size() > box.height() && type.size() > 4) {
            type = new Surface.Type(type.size() - 1, type.bold());
            lines = wrapped(surface, words.text(), type, box.width());
        }
        for (int i = 0; i < lines.size(); i++) {
            double middle = box.centre().y() + (i - (lines.size() - 1) / 2.0) * LINE_EM * type.size();
            surface.text(
                    lines.get(i),
                    RenderOptions.baseline(box.x(), middle, type),
                    type,
                    look.theme().ink(words.role()));
        }
    }

    private static List<String> wrapped(Surface surface, String text, Surface.Type type, double width) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = text.length();
            while (end > start + 1 && surface.widthOf(text.substring(start, end).strip(), type) > width) {
                int earlier = breaks.preceding(end);
                end = earlier > start ? earlier : end - 1;
            }
            lines.add(text.substring(start, end).strip());
            start = end;
        }
        return lines;
    }
}
