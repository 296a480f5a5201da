package glassroom.picture;

import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;

/** The small marks of a geometry book. */
public final class Marks {

    private static final double GLOW_PX = 11;
    private static final double KNOB_EM = 0.4;
    private static final double TIP_PX = 5;
    private static final double SQUARE_PX = 8;

    private Marks() {}

    /** Marks a knob's point for pictures that have no knobs, as in a question. */
    public static void pointUnderKnob(Sketch sketch, Vec knob, Style style) {
        sketch.dot(knob, TIP_PX, style);
    }

    /** An arrow to a knob's point, which stops just short so that the knob does not hide its head. */
    public static void arrowToKnob(Sketch sketch, Vec from, Vec knob, Style style) {
        sketch.detail((arrow, sight) ->
                arrow.arrow(from, knob.plus(from.minus(knob).limited(KNOB_EM * sight.em())), style));
        if (style.stroke() != null) {
            pointUnderKnob(sketch, knob, Style.tint(style.stroke(), style.strokeOpacity()));
        }
    }

    /** Highlights a line, at the same width on screen whatever the zoom. */
    public static void glow(Sketch sketch, List<Vec> points) {
        sketch.detail((under, sight) -> under.polyline(
                points, Style.band(Role.FOCUS, GLOW_PX / sight.scale()).faded(0.6)));
    }

    /** An angle: a tinted wedge, and an arc whose head shows which way it turns. */
    public static void angle(Sketch sketch, Vec centre, double radius, double from, double sweep, Role role) {
        double shown = Numbers.clamp(sweep, -360, 360);
        sketch.sector(centre, radius, from, shown, Style.tint(role, 0.18));
        double head = Math.copySign(Math.min(Math.abs(shown), 18), shown);
        sketch.arc(centre, radius, from, shown - head, Style.line(role));
        sketch.arrow(
                centre.plus(Vec.polar(from + shown - head, radius)),
                centre.plus(Vec.polar(from + shown, radius)),
                Style.line(role));
    }

    /** A segment, with the step's highlight under it if it is in focus. */
    public static void segment(Sketch sketch, Vec from, Vec to, Style style, boolean inFocus) {
        if (inFocus) {
            glow(sketch, List.of(from, to));
        }
        sketch.line(from, to, style);
    }

    /** Labels the middle of a segment, on the side that faces away from a point. */
    public static void measure(Sketch sketch, Vec from, Vec to, Vec awayFrom, Text text, Role role) {
        Vec middle = from.toward(to, 0.5);
        Vec normal = to.minus(from).perpendicular().normalized();
        sketch.label(middle, toward(normal.times(normal.dot(middle.minus(awayFrom)) < 0 ? -1 : 1)), text, role);
    }

    /** The small square in a right angle, if both its arms are long enough to hold one. */
    public static void rightAngle(Sketch sketch, Vec first, Vec corner, Vec second) {
        sketch.detail((detail, sight) -> {
            double size = SQUARE_PX / sight.scale();
            if (Math.min(corner.distanceTo(first), corner.distanceTo(second)) > 1.5 * size) {
                Vec one = first.minus(corner).limited(size);
                Vec other = second.minus(corner).limited(size);
                detail.polyline(
                        List.of(corner.plus(one), corner.plus(one).plus(other), corner.plus(other)),
                        Style.line(Role.MUTED).width(1));
            }
        });
    }

    /** A label's side that gives only a direction. */
    public static LabelSide toward(Vec direction) {
        return direction.isZero() ? Sketch.ABOVE : new LabelSide(direction.heading(), 0);
    }

    /** The strokes of a tick or of a cross, each a run of points, within {@code size} of a centre. */
    public static List<List<Vec>> verdict(Vec at, double size, boolean tick) {
        return tick
                ? List.of(List.of(at.plus(-size, 0), at.plus(-0.3 * size, size), at.plus(size, -size)))
                : List.of(
                        List.of(at.plus(-size, -size), at.plus(size, size)),
                        List.of(at.plus(-size, size), at.plus(size, -size)));
    }
}
