package glassroom.chapters.gaps.jump;

import glassroom.algo.gaps.Fall;
import glassroom.lesson.settings.Type;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.IntStream;

/** Where a body is after each frame, of which there is at least one. */
public record Frames(List<Fall> falls) {
    /** A frame that is this near to the start is at it, but for rounding. */
    private static final double ROUNDING_PX = 1e-9;

    static boolean isAloft(Fall fall) {
        return fall.y() < -ROUNDING_PX && fall.y() > -Type.FARTHEST;
    }

    public Fall last() {
        return falls.get(falls.size() - 1);
    }

    int count() {
        return falls.size();
    }

    boolean lands() {
        return last().y() >= -ROUNDING_PX;
    }

    /** The number of the highest frame, counted from 1, or 0 if none is above the start. */
    int top() {
        int top = 0;
        for (int frame = 1; frame <= count(); frame++) {
            top = height(frame) > height(top) ? frame : top;
        }
        return top;
    }

    double highest() {
        return height(top());
    }

    /** How far above the start a frame is. Frame 0 is the start. */
    double height(int frame) {
        return frame == 0 ? 0 : 0 - falls.get(frame - 1).y();
    }

    /** The start and each frame as a point, for a body that goes so far along in a frame. Wild answers end it. */
    public List<Vec> path(double pixelsPerFrame) {
        return IntStream.rangeClosed(0, count())
                .mapToObj(frame -> new Vec(frame * pixelsPerFrame, -height(frame)))
                .takeWhile(point -> Math.abs(point.y()) <= 2 * Type.FARTHEST)
                .toList();
    }
}
