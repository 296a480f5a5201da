package glassroom.chapters.room.smooth;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Draws a path of any length, with no more points than the screen can show. */
final class Polylines {
    private static final int MOST_POINTS = 4000;
    private static final double DOTTED_FROM_PX = 14;

    private Polylines() {}

    static void line(Sketch sketch, List<Vec> points, Style style) {
        sketch.detail((near, sight) -> {
            Box visible = sight.visible().grown(0.1 * sight.visible().width());
            BitSet shown = new BitSet();
            for (int i = 1; i < points.size(); i++) {
                shown.set(i, visible.touches(points.get(i - 1), points.get(i)));
            }
            int pitch = shown.cardinality() / MOST_POINTS + 1;
            int first = shown.nextSetBit(0);
            while (first >= 0) {
                int last = shown.nextClearBit(first) - 1;
                List<Vec> run = new ArrayList<>();
                for (int i = first - 1; i < last; i += pitch) {
                    run.add(points.get(i));
                }
                run.add(points.get(last));
                near.polyline(run, style);
                first = shown.nextSetBit(last + 1);
            }
        });
    }

    /** From afar there are none. */
    static void dots(Sketch sketch, List<Vec> points, double cellSize, double radiusPx, Style style) {
        sketch.detail((near, sight) -> {
            if (cellSize * sight.scale() >= DOTTED_FROM_PX) {
                points.stream()
                        .filter(sight.visible()::contains)
                        .limit(MOST_POINTS)
                        .forEach(point -> near.dot(point, radiusPx, style));
            }
        });
    }
}
