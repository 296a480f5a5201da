package glassroom.ui.walls;

import glassroom.files.maps.MapParts;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A map with a colour for each of its tiles or layers, and the walls that are chosen so far. */
record PartsPicture(MapParts parts, Grid walls) {
    private static final int FIRST_TINT = 2;
    private static final double LETTERED_FROM_PX = 17;
    private static final double LETTER_EMS = 1.6;
    private static final List<Style> PALETTE = Stream.concat(
                    Stream.of(Style.solid(Role.WALL), Style.solid(Role.FLOOR)),
                    Stream.of(0.3, 0.55, 0.16, 0.42)
                            .flatMap(opacity -> Stream.of(
                                            Role.COOL,
                                            Role.SECONDARY,
                                            Role.GOOD,
                                            Role.RESULT,
                                            Role.FOCUS,
                                            Role.BAD,
                                            Role.PRIMARY)
                                    .map(role -> Style.tint(role, opacity))))
            .toList();

    /** The fill of the part with this index. */
    Style fill(int part) {
        return PALETTE.get(shade(part));
    }

    /** The index of the uppermost part at a point. */
    OptionalInt partAt(Vec point) {
        Cell cell = Cell.at(point, 1);
        int part = walls.contains(cell) ? parts.topAt().applyAsInt(cell.x(), cell.y()) : -1;
        return part < 0 ? OptionalInt.empty() : OptionalInt.of(part);
    }

    Picture picture() {
        Sketch sketch = new Sketch();
        sketch.add(new Shape.Cells(
                walls,
                1,
                PALETTE,
                (x, y) -> walls.isWall(x, y) ? Grid.WALL : shade(parts.topAt().applyAsInt(x, y))));
        sketch.detail((detail, sight) -> {
            if (parts.kind() != MapParts.Kind.LAYERS && sight.scale() >= LETTERED_FROM_PX) {
                letter(detail, sight);
            }
            Vec pointer = sight.pointer();
            if (pointer != null) {
                partAt(pointer).ifPresent(part -> name(detail, Cell.at(pointer, 1), part));
            }
        });
        Box whole = walls.bounds(1);
        return Picture.of(sketch.panel(whole).zoomableOver(whole));
    }

    /** The commonest tile is most likely the ground, and stays quiet. */
    private int shade(int part) {
        int tinted = parts.kind() == MapParts.Kind.TILES ? part - 1 : part;
        return tinted < 0 ? Grid.FLOOR : FIRST_TINT + tinted % (PALETTE.size() - FIRST_TINT);
    }

    private void letter(Sketch sketch, Shape.Sight sight) {
        Box visible = sight.visible();
        double height = Math.min(1, LETTER_EMS * sight.em());
        Cell first = walls.nearest(Cell.at(visible.corner(), 1));
        Cell last = walls.nearest(Cell.at(new Vec(visible.right(), visible.bottom()), 1));
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                int part = parts.topAt().applyAsInt(x, y);
                if (part >= 0 && !walls.isWall(x, y)) {
                    sketch.letters(
                            Box.around(new Cell(x, y).centre(1), 1, height),
                            Text.plain(parts.all().get(part).name()),
                            Role.INK);
                }
            }
        }
    }

    private void name(Sketch sketch, Cell cell, int part) {
        sketch.rect(cell.box(1), Style.line(Role.INK));
        sketch.label(cell.centre(1), new Vec(0, -0.6), parts.title(parts.all().get(part)), Role.INK);
    }
}
