package glassroom.chapters.rain.art;

import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** Small signs that the chapter's pictures share. */
public final class BoardSigns {
    /** The side of the corner that a tile's pipe leaves free. */
    private static final double CORNER = 0.35;

    private BoardSigns() {}

    /** A tick or a cross on a disc. */
    public static void verdict(Sketch sketch, Vec at, double radius, boolean passed) {
        sketch.circle(at, radius, Style.solid(passed ? Role.GOOD : Role.BAD));
        Style pen = Style.band(Role.PAPER, 0.26 * radius);
        Marks.verdict(at, 0.42 * radius, passed).forEach(stroke -> sketch.polyline(stroke, pen));
    }

    /** A curved arrow over the top of a point: clockwise for a direction of 1, and back for -1. */
    public static void turnArrow(Sketch sketch, Vec centre, double radius, int direction, Role role) {
        double end = -90 + 110 * direction;
        sketch.arc(centre, radius, -90 - 130 * direction, 240 * direction, Style.band(role, 0.24 * radius));
        Vec neck = centre.plus(Vec.polar(end, radius));
        Vec wing = Vec.polar(end, 0.42 * radius);
        Vec tip = neck.plus(Vec.polar(end + 100 * direction, 0.62 * radius));
        sketch.polygon(List.of(neck.plus(wing), tip, neck.minus(wing)), Style.solid(role));
    }

    /** A wet tile's distance: in its corner, or on a plate in its middle when the tiles are small on screen. */
    public static void distance(Sketch sketch, Shape.Sight sight, Cell cell, int distance) {
        Text text = Text.plain(distance);
        // Far enough into the corner to clear the ring of a plant or a source.
        Box corner = corner(cell.corner(1).plus(distance < 10 ? 0.14 : 0.17, 0.15), 0.21, sight);
        Box middle = sight.leastBox(cell.centre(1), text);
        if (sight.leastType() <= CORNER && sight.fits(corner, text)) {
            sketch.boldLetters(corner, text, Role.PRIMARY);
        } else if (cell.box(1).grown(-0.08).holds(middle)) {
            sketch.rect(middle.grown(0.04), Style.solid(Role.PAPER));
            sketch.boldLetters(middle, text, Role.PRIMARY);
        }
    }

    /** Each tile's mask as a number in its lower right corner, if the widest mask fits there. */
    public static void masks(Sketch sketch, PipeBoard board) {
        Text widest = Text.plain(MaskBits.ALL_SIDES);
        sketch.detail((near, sight) -> {
            if (sight.fits(corner(Vec.ZERO, 0, sight), widest)) {
                for (Cell cell : board.cells()) {
                    Box corner = corner(cell.corner(1).plus(0.82, 0.84), 0.16, sight);
                    near.letters(corner, Text.plain(board.mask(cell)), Role.MUTED);
                }
            }
        });
    }

    /** Room for a number, which may overhang its corner a little. */
    private static Box corner(Vec centre, double size, Shape.Sight sight) {
        return Box.around(centre, 1.2 * CORNER, Math.max(size, sight.leastType()));
    }

    /** The plate of a button, with the handle that makes it one. */
    public static void plate(Sketch sketch, String id, Text name, Box box, boolean chosen) {
        Style style = chosen
                ? Style.tint(Role.PRIMARY, 0.14).outlined(Role.PRIMARY)
                : Style.solid(Role.FLOOR).outlined(Role.GUIDE).width(1);
        sketch.rect(box, 0.14 * Math.min(box.width(), box.height()), style);
        sketch.add(Handle.button(id, name, box));
    }
}
