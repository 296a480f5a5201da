package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Style;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Surface.Pen;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Paints the shapes of one panel, and hands its labels to the label pass. */
record ShapePainter(
        Surface surface,
        RenderOptions look,
        Viewport viewport,
        TextPainter texts,
        LabelPass labels,
        PaintCache scratch,
        Consumer<Handle> handles,
        @Nullable Vec pointer) {
    private static final double SMALLEST_TYPE_PX = 8;

    void paint(Shape shape) {
        if (shape instanceof Shape.Polyline line) {
            polyline(line);
        } else if (shape instanceof Shape.Arrow arrow) {
            arrow(viewport.toScreen(arrow.from()), viewport.toScreen(arrow.to()), pen(arrow.style()));
        } else if (shape instanceof Shape.Circle circle) {
            circle(viewport.toScreen(circle.centre()), circle.radius() * viewport.scale(), pen(circle.style()));
        } else if (shape instanceof Shape.Dot dot) {
            circle(viewport.toScreen(dot.at()), look.px(dot.radiusPx()), pen(dot.style()));
        } else if (shape instanceof Shape.Rect rect) {
            surface.rect(viewport.toScreen(rect.box()), rect.cornerRadius() * viewport.scale(), pen(rect.style()));
        } else if (shape instanceof Shape.Lettering lettering) {
            letters(lettering);
        } else if (shape instanceof Shape.Label label) {
            labels.add(label, viewport);
        } else if (shape instanceof Shape.Cells cells) {
            new CellsPainter(cells, viewport, look.theme()).paint(surface, scratch);
        } else if (shape instanceof Shape.Discs discs) {
            new DiscsPainter(discs, viewport, look.theme()).paint(surface, scratch.raster());
        } else if (shape instanceof Shape.Control control) {
            handles.accept(control.handle());
        } else if (shape instanceof Shape.Detail detail) {
            Vec hover = pointer != null && viewport.screen().contains(pointer) ? viewport.toWorld(pointer) : null;
            detail.shapes()
                    .apply(new Shape.Sight(viewport.visible(), viewport.scale(), hover, look.em() / viewport.scale()))
                    .forEach(this::paint);
        }
    }

    private Pen pen(Style style) {
        return look.pen(style, viewport.scale());
    }

    private void polyline(Shape.Polyline line) {
        List<Vec> points = line.points().stream().map(viewport::toScreen).toList();
        Pen pen = pen(line.style());
        if (points.size() == 2 && !pen.dashed() && pen.width() < 2 && isUpright(points.get(0), points.get(1))) {
            // A hairline on whole pixels is crisp, and far cheaper than a stroked path.
            Box span = Box.holding(points.get(0).snapped(1), points.get(1).snapped(1));
            Box hairline = new Box(span.x(), span.y(), Math.max(1, span.width()), Math.max(1, span.height()));
            surface.rect(hairline, 0, Pen.filling(pen.stroke()));
        } else if (points.size() >= 2) {
            surface.polyline(points, line.closed(), pen);
            if (!line.closed() && !pen.dashed() && line.style().stroke() != Role.GUIDE) {
                labels.avoid(points);
            }
        }
    }

    private static boolean isUpright(Vec from, Vec to) {
        return from.x() == to.x() || from.y() == to.y();
    }

    private void arrow(Vec from, Vec to, Pen pen) {
        double length = from.distanceTo(to);
        if (length < 1) {
            return;
        }
        double head = Math.min(look.px(4) + 2.6 * pen.width(), 0.6 * length);
        Vec back = from.minus(to).times(head / length);
        Vec neck = to.plus(back);
        Vec wing = back.perpendicular().times(0.42);
        surface.polyline(List.of(from, neck), false, pen);
        surface.polyline(List.of(to, neck.plus(wing), neck.minus(wing)), true, Pen.filling(pen.stroke()));
        labels.avoid(List.of(from, to));
    }

    private void circle(Vec centre, double radius, Pen pen) {
        if (viewport.screen().nearest(centre).distanceTo(centre) <= radius + pen.width()) {
            surface.circle(centre, radius, pen);
        }
    }

    private void letters(Shape.Lettering lettering) {
        Box box = viewport.toScreen(lettering.box());
        if (box.height() < SMALLEST_TYPE_PX || !box.overlaps(viewport.screen())) {
            return;
        }
        String text = look.language().say(lettering.text());
        Surface.Type type = new Surface.Type(Math.floor(box.height()), lettering.bold());
        double width = surface.widthOf(text, type);
        if (width > box.width()) {
            type = new Surface.Type(Math.floor(type.size() * box.width() / width), type.bold());
            width = surface.widthOf(text, type);
        }
        if (type.size() >= SMALLEST_TYPE_PX) {
            Vec centre = box.centre();
            labels.avoid(texts.write(text, centre.plus(-width / 2, 0), type, lettering.role()));
        }
    }
}
