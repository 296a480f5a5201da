package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Mark;
import glassroom.picture.Card.Row;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.picture.paint.Surface.Pen;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Paints the legend and the cards along a picture's edges. */
record CardPainter(Surface surface, RenderOptions look, TextPainter texts) {
    private static final double ROW_EM = 1.6;
    private static final double PADDING_EM = 0.6;
    private static final double MARK_EM = 1.4;
    private static final double GUTTER_EM = 0.8;
    private static final double LOW_ASPECT = 0.5;

    /** Returns the part of the area that is left for the panels. */
    Box paint(Picture picture, Box area) {
        double em = look.em();
        double bottom = area.bottom() - legend(picture.legend(), area);
        for (Card card : docked(picture, area, Card.Dock.BELOW)) {
            double height = heightOf(card.size());
            card(card.rows(), new Box(area.x(), bottom - height, area.width(), height));
            bottom -= height + Numbers.rint(PADDING_EM * em);
        }
        double right = area.right();
        for (Card card : docked(picture, area, Card.Dock.RIGHT)) {
            double width = Numbers.rint(Math.min(card.size() * em, 0.45 * area.width()));
            double height = Math.min(heightOf(card.rows().size()), bottom - area.y());
            card(card.rows(), new Box(right - width, area.y(), width, height));
            right -= width + Numbers.rint(PADDING_EM * em);
        }
        return new Box(area.x(), area.y(), right - area.x(), bottom - area.y());
    }

    private static List<Card> docked(Picture picture, Box area, Card.Dock dock) {
        boolean low = area.height() < LOW_ASPECT * area.width();
        return picture.cards().stream()
                .map(card -> card.placed(low))
                .filter(card -> card.dock() == dock)
                .toList();
    }

    /** Flows the entries over as many lines as they need, and returns the height taken. */
    private double legend(List<Picture.Swatch> swatches, Box area) {
        double em = look.em();
        Surface.Type type = new Surface.Type(Numbers.rint(0.92 * em), false);
        List<Box> places = new ArrayList<>();
        Vec next = Vec.ZERO;
        for (Picture.Swatch swatch : swatches) {
            double width = 1.4 * em + surface.widthOf(look.language().say(swatch.name()), type);
            if (next.x() > 0 && next.x() + width > area.width()) {
                next = new Vec(0, next.y() + ROW_EM * em);
            }
            places.add(new Box(next.x(), next.y(), width, ROW_EM * em));
            next = next.plus(width + em, 0);
        }
        double height = swatches.isEmpty() ? 0 : Numbers.rint(next.y() + ROW_EM * em);
        for (int i = 0; i < swatches.size(); i++) {
            Box place = places.get(i).moved(new Vec(area.x(), area.bottom() - height + look.px(4)));
            Vec middle = new Vec(place.x() + em / 2, place.centre().y());
            Style style = swatches.get(i).style();
            if (style.fill() == null) {
                surface.polyline(List.of(middle.plus(-em / 2, 0), middle.plus(em / 2, 0)), false, thin(style));
            } else {
                surface.rect(Box.around(middle, 0.9 * em, 0.9 * em), 2, thin(style));
            }
            String name = look.language().say(swatches.get(i).name());
            texts.write(name, new Vec(place.x() + 1.4 * em, middle.y()), type, Role.MUTED);
        }
        return height;
    }

    private Pen thin(Style style) {
        return look.pen(style.width(style.dashes() ? 1 : Math.min(style.width(), 2)), 1);
    }

    private void card(List<Row> all, Box space) {
        double rowHeight = ROW_EM * look.em();
        double padding = PADDING_EM * look.em();
        int fitting = (int) Math.max(0, (space.height() - padding + 1) / rowHeight);
        List<Row> rows = new ArrayList<>(all.subList(0, Math.min(fitting, all.size())));
        if (fitting > 0 && all.size() > fitting) {
            rows.set(fitting - 1, Row.of(Role.MUTED, Text.formula("…")));
        }
        surface.rect(space, 0, Pen.filling(look.theme().fill(Role.FLOOR)));
        double room = space.width() - 2 * padding;
        double[] columns = columns(rows);
        double tableShrink = Math.min(1, room / Arrays.stream(columns).sum());
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            Box line = new Box(
                    space.x(),
                    Numbers.rint(space.y() + padding / 2 + i * rowHeight),
                    space.width(),
                    Numbers.rint(rowHeight));
            if (row.lit()) {
                surface.rect(line, 0, Pen.filling(look.theme().highlight()));
            }
            double shrink = row.cells().size() > 1 ? tableShrink : Math.min(1, room / widthOf(row, 0));
            row(row, new Box(line.x() + padding, line.y(), room, line.height()), columns, shrink);
        }
    }

    private double[] columns(List<Row> rows) {
        double[] widths = new double
                [rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0)];
        for (Row row : rows) {
            for (int i = 0; row.cells().size() > 1 && i < row.cells().size(); i++) {
                widths[i] = Math.max(widths[i], widthOf(row, i) + (i == 0 ? 0 : GUTTER_EM * look.em()));
            }
        }
        return widths;
    }

    private double widthOf(Row row, int cell) {
        double text = surface.widthOf(look.language().say(row.cells().get(cell)), type(row, 1));
        return text + (cell == 0 && hasGlyph(row) ? MARK_EM * look.em() : 0);
    }

    /** A row that is too wide is set in smaller type, never clipped. */
    private void row(Row row, Box line, double[] columns, double shrink) {
        Surface.Type type = type(row, shrink);
        double middle = line.centre().y();
        double left = line.x();
        if (hasGlyph(row)) {
            glyph(row, new Vec(left + 0.45 * type.size(), middle), 0.36 * type.size());
            left += MARK_EM * type.size();
        }
        double right = line.right();
        for (int i = row.cells().size() - 1; i >= 0; i--) {
            String text = look.language().say(row.cells().get(i));
            double start = i == 0 ? left : right - surface.widthOf(text, type);
            texts.write(text, new Vec(start, middle), type, row.role());
            right -= columns[i] * shrink;
        }
    }

    private void glyph(Row row, Vec at, double size) {
        if (row.mark() == Mark.WAITING) {
            surface.circle(at, size, Pen.stroking(ink(row.role()), 1));
        } else {
            Pen pen = Pen.stroking(ink(row.role()), look.px(1.8));
            Marks.verdict(at, size, row.mark() == Mark.PASSED).forEach(stroke -> surface.polyline(stroke, false, pen));
        }
    }

    private static boolean hasGlyph(Row row) {
        return row.mark() != Mark.NONE && row.mark() != Mark.HEADING;
    }

    private Surface.Type type(Row row, double shrink) {
        return new Surface.Type(Math.max(1, Math.floor(2 * look.em() * shrink) / 2), row.mark() == Mark.HEADING);
    }

    private int ink(Role role) {
        return look.theme().ink(role);
    }

    private double heightOf(double rows) {
        return Numbers.rint((rows * ROW_EM + PADDING_EM) * look.em());
    }
}
