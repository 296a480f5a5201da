package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Sight;
import glassroom.algo.room.Vision.Verdict;
import glassroom.lesson.Calls;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The area in which a cone sees a target, as the game and the diagram draw it. It is found by asking the vision code
 * about points along rays from the eye, so it shows what that code really answers, right or wrong.
 */
public final class SeenArea {
    private static final int EVEN_RAYS = 90;

    /** A ray passes just to either side of each wall corner, which keeps shadows sharp. */
    private static final double GRAZE_DEGREES = 0.01;

    /** The first question on a ray is at most this far out, since a look costs more the longer it is. */
    private static final int FIRST_REACH_CELLS = 8;

    /** Rounding could put a point at the very range just outside it. */
    private static final double JUST_INSIDE = 1 - 1e-9;

    /** How far the eye sees at an angle from its facing. A ray is blind if it lies outside the cone. */
    private record Spoke(double angle, double length, boolean blind) {}

    private final VisionInput look;
    private final Cone cone;
    private final Function<VisionInput, Sight> code;
    private final double ahead;
    private final double farthest;
    private final double precision;

    /**
     * @param farthest how far from the eye the area is of interest
     * @param precision how far its outline may be off
     */
    SeenArea(VisionInput look, Function<VisionInput, Sight> code, double farthest, double precision) {
        this.look = look;
        this.code = code;
        cone = look.cone();
        ahead = Angles.wrap(cone.facing());
        // Wrong code may see beyond the range.
        this.farthest = Math.min(farthest, 2 * cone.range());
        this.precision = Math.max(precision, 1e-9 * this.farthest);
    }

    /** Fills what the code in use sees. The look's target plays no part. */
    public static void draw(Sketch sketch, VisionInput look, Calls calls, Style style) {
        draw(sketch, look, input -> calls.answer(VisionTopic.TOPIC, input), style);
    }

    /** Outlines what it should see. */
    public static void drawGhost(Sketch sketch, VisionInput look) {
        draw(sketch, look, input -> Calls.reference(VisionTopic.TOPIC, input), Style.GHOST);
    }

    private static void draw(Sketch sketch, VisionInput look, Function<VisionInput, Sight> code, Style style) {
        sketch.detail((area, screen) -> {
            Box visible = screen.visible();
            double farthest = look.cone().eye().distanceTo(visible.centre())
                    + visible.centre().distanceTo(visible.corner());
            List<Vec> outline = new SeenArea(look, code, 1.01 * farthest, 0.4 / screen.scale()).outline();
            if (outline.size() > 1) {
                area.polygon(outline, style);
            }
        });
    }

    /** Once round the eye. Where nothing is seen, the outline passes through the eye. */
    List<Vec> outline() {
        List<Vec> points = new ArrayList<>();
        Spoke previous = null;
        for (double angle : angles()) {
            Spoke ray = ray(angle);
            if (previous != null && previous.blind() != ray.blind()) {
                add(points, ray.blind() ? edge(previous, ray) : edge(ray, previous));
            }
            add(points, ray);
            previous = ray;
        }
        return points;
    }

    private void add(List<Vec> points, Spoke ray) {
        Vec end = ray.length() == 0 ? cone.eye() : cone.eye().plus(Vec.polar(ahead + ray.angle(), ray.length()));
        if (points.isEmpty() || !points.get(points.size() - 1).equals(end)) {
            points.add(end);
        }
    }

    /** The angles from the facing at which to ask, in order. */
    private double[] angles() {
        DoubleStream even = IntStream.rangeClosed(0, EVEN_RAYS).mapToDouble(ray -> 360.0 * ray / EVEN_RAYS - 180);
        DoubleStream grazing =
                WallCorners.near(look.walls(), look.cellSize(), cone.eye(), Math.min(cone.range(), farthest)).stream()
                        .mapToDouble(corner -> corner.minus(cone.eye()).heading() - ahead)
                        .flatMap(angle -> DoubleStream.of(angle - GRAZE_DEGREES, angle + GRAZE_DEGREES))
                        .map(Angles::wrap);
        return DoubleStream.concat(even, grazing).sorted().toArray();
    }

    /** The last ray inside the cone, between one that is inside and one that is blind. */
    private Spoke edge(Spoke inside, Spoke blind) {
        Spoke last = inside;
        double outside = blind.angle();
        while (Math.abs(outside - last.angle()) > GRAZE_DEGREES) {
            Spoke middle = ray((last.angle() + outside) / 2);
            if (middle.blind()) {
                outside = middle.angle();
            } else {
                last = middle;
            }
        }
        return last;
    }

    /** Asks farther and farther out until a point is too far, and then halves the gap to the last one that was not. */
    private Spoke ray(double angle) {
        Vec way = Vec.polar(ahead + angle, 1);
        double rim = Math.min(cone.range() * JUST_INSIDE, farthest);
        double near = 0;
        Verdict atNear = Verdict.WALL;
        double far = Math.min(rim, FIRST_REACH_CELLS * look.cellSize());
        Verdict atFar = ask(way, far);
        while (!isTooFar(atFar) && near < farthest) {
            near = far;
            atNear = atFar;
            // The range is where sight most likely ends, so the questions fall just to either side of it.
            far = near < rim ? Math.min(4 * near, rim) : Math.min(near + precision + 4 * (near - rim), farthest);
            atFar = ask(way, far);
        }
        while (far - near > 1.5 * precision) {
            double middle = (near + far) / 2;
            Verdict verdict = ask(way, middle);
            if (isTooFar(verdict)) {
                far = middle;
            } else {
                near = middle;
                atNear = verdict;
            }
        }
        return new Spoke(angle, atNear == Verdict.SEEN ? near : 0, atNear == Verdict.ANGLE);
    }

    private static boolean isTooFar(Verdict verdict) {
        return verdict == Verdict.RANGE || verdict == Verdict.WALL;
    }

    private Verdict ask(Vec way, double distance) {
        return code.apply(look.at(cone.eye().plus(way.times(distance)))).verdict();
    }
}
