package glassroom.files.export;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.paint.LineBreaks;
import glassroom.picture.paint.PaintCache;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.picture.paint.Surface;
import glassroom.text.Text;
import java.util.List;

/** A picture that can stand alone: its title above it, and its sentence below. */
record Figure(Text title, Text place, Picture picture, Text caption) {
    private static final double LINE_EM = 1.35;
    private static final double MARGIN_PX = 8;

    void paint(Surface surface, PaintCache scratch, Size size, RenderOptions look) {
        double em = look.em();
        Box page = size.box();
        surface.rect(page, 0, Surface.Pen.filling(look.theme().fill(Role.PAPER)));
        Box inner = page.grown(-Math.rint(0.9 * em));

        Surface.Type small = new Surface.Type(look.leastType(), false);
        String where = look.language().say(place);
        double taken = surface.widthOf(where, small);
        Surface.Type large = new Surface.Type(Math.rint(1.3 * em), true);
        Box headRoom = new Box(0, 0, Math.max(4 * em, inner.width() - taken - em), Math.rint(2.2 * em));
        Words heading = Words.fitted(surface, look, title, large, headRoom);
        Surface.Type body = new Surface.Type(Math.rint(1.1 * em), false);
        Words sentence = Words.fitted(surface, look, caption, body, new Box(0, 0, inner.width(), Math.rint(3.2 * em)));

        double top = inner.y() / 2;
        double headBottom = top + heading.height();
        double footTop = inner.bottom() + Math.rint(0.4 * em) - sentence.height();
        new Words(List.of(where), small, heading.height())
                .write(surface, look, new Vec(inner.right() - taken, top), Role.MUTED);
        heading.write(surface, look, new Vec(inner.x(), top), Role.INK);
        // The painter keeps a margin of its own, so this lines the drawing up with the words.
        Box stage = new Box(inner.x() - MARGIN_PX, headBottom, inner.width() + 2 * MARGIN_PX, footTop - headBottom);
        new Painter(surface, scratch).paint(picture, stage, look, null);
        sentence.write(surface, look, new Vec(inner.x(), footTop), Role.INK);
    }

    /** Lines that are centred on a band of some height. */
    private record Words(List<String> lines, Surface.Type type, double height) {
        /** Wraps a text to the room, in smaller type if it must. At the least type, the band grows instead. */
        static Words fitted(Surface surface, RenderOptions look, Text text, Surface.Type type, Box room) {
            List<String> lines = LineBreaks.wrap(surface, look.language().say(text), type, room.width());
            double height = Math.ceil(lines.size() * LINE_EM * type.size());
            return height > room.height() && type.size() > look.leastType()
                    ? fitted(surface, look, text, new Surface.Type(type.size() - 1, type.bold()), room)
                    : new Words(lines, type, Math.max(height, room.height()));
        }

        void write(Surface surface, RenderOptions look, Vec corner, Role role) {
            for (int i = 0; i < lines.size(); i++) {
                double middle = corner.y() + height / 2 + (i - (lines.size() - 1) / 2.0) * LINE_EM * type.size();
                surface.text(
                        lines.get(i),
                        RenderOptions.baseline(corner.x(), middle, type),
                        type,
                        look.theme().ink(role));
            }
        }
    }
}
