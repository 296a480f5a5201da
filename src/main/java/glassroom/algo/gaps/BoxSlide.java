package glassroom.algo.gaps;

import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a box against the tiles. The whole move is swept, so no speed carries it through one. */
public final class BoxSlide {
    public enum Label {
        START,
        SWEEP,
        CLEAR,
        CONTACT,
        STOP,
        SLIDE,
        END
    }

    private BoxSlide() {}

    /** Goes as far as the first contact, then on along the surface. */
    public static SlideResult slide(Box box, Vec move, TileLevel level, Probe probe) {
        boolean stoppedX = false;
        boolean stoppedY = false;
        probe.with("centre", box.centre()).with("move", move).at(Label.START);
        while (!move.isZero()) {
            Box area;
            if (probe.pitfall("end-only")) {
                area = box.moved(move); // Only where the move ends.
            } else {
                area = box.union(box.moved(move)); // From start to end.
            }
            List<Box> tiles = tilesIn(level, area);
            probe.with("move", move)
                    .with("from", area.corner())
                    .with("to", new Vec(area.right(), area.bottom()))
                    .with("tiles", tiles.size())
                    .at(Label.SWEEP);

            BoxContact contact = firstContact(box, move, tiles, level);
            if (contact == null) {
                probe.with("move", move)
                        .with("position", box.centre().plus(move))
                        .at(Label.CLEAR);
                return new SlideResult(box.centre().plus(move), stoppedX, stoppedY);
            }
            probe.with("move", move)
                    .with("time", contact.time())
                    .with("sideways", contact.sideways())
                    .at(Label.CONTACT);

            box = stopAt(contact, box, move);
            stoppedX = stoppedX || contact.sideways();
            stoppedY = stoppedY || !contact.sideways();
            probe.with("centre", box.centre())
                    .with("sideways", contact.sideways())
                    .at(Label.STOP);

            if (probe.pitfall("stop-dead")) {
                move = Vec.ZERO; // The rest of the move is thrown away.
            } else {
                // One axis stops. The other has the rest of its move.
                Vec along = contact.sideways() ? new Vec(0, move.y()) : new Vec(move.x(), 0);
                move = along.times(1 - contact.time());
            }
            probe.with("move", move).at(Label.SLIDE);
        }
        probe.with("position", box.centre())
                .with("stoppedX", stoppedX)
                .with("stoppedY", stoppedY)
                .at(Label.END);
        return new SlideResult(box.centre(), stoppedX, stoppedY);
    }

    /** The earliest contact of the move, or null if there is none. */
    private static @Nullable BoxContact firstContact(Box box, Vec move, List<Box> tiles, TileLevel level) {
        BoxContact first = null;
        for (Box tile : tiles) {
            first = earlier(first, contactWith(tile, box, move));
        }
        for (Box platform : level.platforms()) {
            BoxContact contact = contactWith(platform, box, move);
            // A platform is solid only from above.
            if (contact != null && move.y() > 0 && !contact.sideways()) {
                first = earlier(first, contact);
            }
        }
        return first;
    }

    /** In a tie a face beats a corner, so that seams never snag. */
    private static @Nullable BoxContact earlier(@Nullable BoxContact one, @Nullable BoxContact other) {
        if (one == null || other == null) {
            return one == null ? other : one;
        }
        if (one.time() == other.time()) {
            return one.corner() && !other.corner() ? other : one;
        }
        return one.time() < other.time() ? one : other;
    }

    /** Two boxes collide once they overlap along both axes. */
    private static @Nullable BoxContact contactWith(Box solid, Box box, Vec move) {
        AxisOverlap x = overlap(solid.x() - box.right(), box.x() - solid.right(), move.x());
        AxisOverlap y = overlap(solid.y() - box.bottom(), box.y() - solid.bottom(), move.y());
        double time = Math.max(x.enter(), y.enter());
        if (time < 0 || time > 1 || time >= Math.min(x.leave(), y.leave())) {
            return null;
        }
        return new BoxContact(solid, time, x.enter() > y.enter(), x.enter() == y.enter());
    }

    /** Along one axis, from the gaps after the box and before it. */
    private static AxisOverlap overlap(double after, double before, double move) {
        if (move == 0) {
            // Always or never. Boxes that only touch do not overlap.
            boolean always = Math.max(after, before) < -TileLevel.TOUCH_PX;
            return new AxisOverlap(Double.NEGATIVE_INFINITY, always ? Double.POSITIVE_INFINITY : 0);
        }
        double near = move > 0 ? after : before;
        double far = move > 0 ? -before : -after;
        return new AxisOverlap(timeTo(near, move), timeTo(far, move));
    }

    private static double timeTo(double gap, double move) {
        return Math.abs(gap) <= TileLevel.TOUCH_PX ? 0 : gap / Math.abs(move);
    }

    /** The box at the contact, set flush so that no rounding builds up. */
    private static Box stopAt(BoxContact contact, Box box, Vec move) {
        Box solid = contact.solid();
        Box reached = box.moved(move.times(contact.time()));
        if (contact.sideways()) {
            double x = move.x() > 0 ? solid.x() - box.width() : solid.right();
            return new Box(x, reached.y(), box.width(), box.height());
        }
        double y = move.y() > 0 ? solid.y() - box.height() : solid.bottom();
        return new Box(reached.x(), y, box.width(), box.height());
    }

    /** The tiles that share some area with a box. */
    public static List<Box> tilesIn(TileLevel level, Box area) {
        Box inner = area.grown(-TileLevel.TOUCH_PX);
        int left = Math.max(TileLevel.index(inner.x()), 0);
        int top = Math.max(TileLevel.index(inner.y()), 0);
        int right = Math.min(TileLevel.index(inner.right()), level.tiles().width() - 1);
        int bottom = Math.min(TileLevel.index(inner.bottom()), level.tiles().height() - 1);
        List<Box> tiles = new ArrayList<>();
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                if (level.layer(column, row) != 0) {
                    tiles.add(new Cell(column, row).box(TileLevel.TILE_PX));
                }
            }
        }
        return tiles;
    }
}
