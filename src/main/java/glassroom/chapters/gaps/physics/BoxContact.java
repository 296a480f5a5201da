package glassroom.chapters.gaps.physics;

import glassroom.algo.gaps.TileLevel;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a moving box meets a solid one.
 *
 * @param time the share of the move that is done by then
 * @param sideways whether it meets a side, and not a top or a bottom
 * @param corner whether it meets only a corner, as it does at every seam between two tiles
 */
record BoxContact(Box solid, double time, boolean sideways, boolean corner) {
    private static final Comparator<BoxContact> EARLIEST =
            Comparator.comparingDouble(BoxContact::time).thenComparing(BoxContact::corner);

    /** The shares of a move between which two boxes overlap along one axis. */
    private record Span(double enter, double leave) {
        static Span of(double start, double end, double solidStart, double solidEnd, double move) {
            if (move == 0) {
                boolean overlaps = end - solidStart > TileLevel.TOUCH_PX && solidEnd - start > TileLevel.TOUCH_PX;
                return new Span(Double.NEGATIVE_INFINITY, overlaps ? Double.POSITIVE_INFINITY : 0);
            }
            double near = move > 0 ? solidStart - end : start - solidEnd;
            double far = move > 0 ? solidEnd - start : end - solidStart;
            return new Span(rounded(near) / Math.abs(move), rounded(far) / Math.abs(move));
        }

        private static double rounded(double distance) {
            return Math.abs(distance) <= TileLevel.TOUCH_PX ? 0 : distance;
        }
    }

    static Optional<BoxContact> first(Box box, Vec move, TileLevel level) {
        Stream<BoxContact> tiles = TileCollisions.tilesIn(level, box.union(box.moved(move))).stream()
                .flatMap(tile -> with(tile, box, move));
        Stream<BoxContact> platforms = level.platforms().stream()
                .flatMap(platform -> with(platform, box, move))
                .filter(contact -> move.y() > 0 && !contact.sideways);
        return Stream.concat(tiles, platforms).min(EARLIEST);
    }

    private static Stream<BoxContact> with(Box solid, Box box, Vec move) {
        Span x = Span.of(box.x(), box.right(), solid.x(), solid.right(), move.x());
        Span y = Span.of(box.y(), box.bottom(), solid.y(), solid.bottom(), move.y());
        double time = Math.max(x.enter, y.enter);
        return time >= 0 && time <= 1 && time < Math.min(x.leave, y.leave)
                ? Stream.of(new BoxContact(solid, time, x.enter > y.enter, x.enter == y.enter))
                : Stream.empty();
    }

    /** The box at the contact, set flush so that no rounding builds up. */
    Box stop(Box box, Vec move) {
        Box reached = box.moved(move.times(time));
        double x = move.x() > 0 ? solid.x() - box.width() : solid.right();
        double y = move.y() > 0 ? solid.y() - box.height() : solid.bottom();
        return new Box(sideways ? x : reached.x(), sideways ? reached.y() : y, box.width(), box.height());
    }
}
