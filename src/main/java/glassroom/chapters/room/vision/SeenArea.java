package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Sight;
import glassroom.algo.room.Vision.Verdict;
import glassroom.lesson.Calls;
import glassroom.lesson.code.Budget;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The area in which a cone sees a target, as the game and the diagram draw it. It is found by asking the vision code
 * about points along rays from the eye, so it shows what that code really answers, right or wrong.
 */
public final class SeenArea {
    private static final int EVEN_RAYS = 90;

    /** What a learner's code may spend on one try at the area, which is drawn in every frame. */
    private static final long UNITS = Budget.UNITS / 6;

    /** For code that is too slow for the true outline, a rough one has this many rays, each true to this share. */
    private static final int ROUGH_RAYS = 24;

    private static final double ROUGH_SHARE = 0.05;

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

    /** Fills what the code in use sees, unless it is too slow even for a rough outline. The look's target plays no part. */
    public static void draw(Sketch sketch, VisionInput look, Calls calls, Style style) {
        draw(sketch, look, style, (farthest, precision) -> seen(look, calls, farthest, precision));
    }

    /** The true outline, or else a rough one, or else none. */
    static List<Vec> seen(VisionInput look, Calls calls, double farthest, double precision) {
        Calls fine = calls.apart(UNITS);
        List<Vec> outline = new SeenArea(look, asking(fine), farthest, precision).outline();
        if (!fine.isSpent()) {
            return outline;
        }
        Calls rough = calls.apart(UNITS);
        outline = new SeenArea(
                        look, asking(rough), farthest, ROUGH_SHARE * look.cone().range())
                .outline(evenAngles(ROUGH_RAYS), ROUGH_SHARE * 360 / ROUGH_RAYS);
        return rough.isSpent() ? List.of() : outline;
    }

    /** Once the budget is spent the outline is lost, so the rest of it is not asked for. */
    private static Function<VisionInput, Sight> asking(Calls calls) {
        return input -> calls.isSpent() ? new Sight(0, 0, Verdict.RANGE) : calls.answer(VisionTopic.TOPIC, input);
    }

    /** Outlines what it should see. */
    public static void drawGhost(Sketch sketch, VisionInput look) {
        Function<VisionInput, Sight> right = input -> Calls.reference(VisionTopic.TOPIC, input);
        draw(
                sketch,
                look,
                Style.GHOST,
                (farthest, precision) -> new SeenArea(look, right, farthest, precision).outline());
    }

    private static void draw(
            Sketch sketch, VisionInput look, Style style, BiFunction<Double, Double, List<Vec>> outlining) {
        sketch.detail((area, screen) -> {
            Box visible = screen.visible();
            double farthest = look.cone().eye().distanceTo(visible.centre())
                    + visible.centre().distanceTo(visible.corner());
            List<Vec> outline = outlining.apply(1.01 * farthest, 0.4 / screen.scale());
            if (outline.size() > 1) {
                area.polygon(outline, style);
            }
        });
    }

    /** Once round the eye. Where nothing is seen, the outline passes through the eye. */
    List<Vec> outline() {
        return outline(DoubleStream.concat(evenAngles(EVEN_RAYS), grazingAngles()), GRAZE_DEGREES);
    }

    /** Along rays at some angles from the facing, with the cone's edges found to within some degrees. */
    private List<Vec> outline(DoubleStream angles, double degrees) {
        List<Vec> points = new ArrayList<>();
        Spoke previous = null;
        for (double angle : angles.sorted().toArray()) {
            Spoke ray = ray(angle);
            if (previous != null && previous.blind() != ray.blind()) {
                add(points, ray.blind() ? edge(previous, ray, degrees) : edge(ray, previous, degrees));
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

    private static DoubleStream evenAngles(int rays) {
        return IntStream.rangeClosed(0, rays).mapToDouble(ray -> 360.0 * ray / rays - 180);
    }

    private DoubleStream grazingAngles() {
        return WallCorners.near(look.walls(), look.cellSize(), cone.eye(), Math.min(cone.range(), farthest)).stream()
                .mapToDouble(corner -> corner.minus(cone.eye()).heading() - ahead)
                .flatMap(angle -> DoubleStream.of(angle - GRAZE_DEGREES, angle + GRAZE_DEGREES))
                .map(Angles::wrap);
    }

    /** The last ray inside the cone, between one that is inside and one that is blind. */
    private Spoke edge(Spoke inside, Spoke blind, double degrees) {
        Spoke last = inside;
        double outside = blind.angle();
        while (Math.abs(outside - last.angle()) > degrees) {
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
        while (!isTooFar(atFar, atNear) && near < farthest) {
            near = far;
            atNear = atFar;
            // The range is where sight most likely ends, so the questions fall just to either side of it.
            far = near < rim ? Math.min(4 * near, rim) : Math.min(near + precision + 4 * (near - rim), farthest);
            atFar = ask(way, far);
        }
        while (far - near > 1.5 * precision) {
            double middle = (near + far) / 2;
            Verdict verdict = ask(way, middle);
            if (isTooFar(verdict, atNear)) {
                far = middle;
            } else {
                near = middle;
                atNear = verdict;
            }
        }
        return new Spoke(angle, atNear == Verdict.SEEN ? near : 0, atNear == Verdict.ANGLE);
    }

    /** Beyond a point that is seen, sight has ended whatever reason the code gives. */
    private static boolean isTooFar(Verdict verdict, Verdict nearer) {
        return verdict == Verdict.RANGE
                || verdict == Verdict.WALL
                || (verdict == Verdict.ANGLE && nearer == Verdict.SEEN);
    }

    private Verdict ask(Vec way, double distance) {
        return code.apply(look.at(cone.eye().plus(way.times(distance)))).verdict();
    }
}
