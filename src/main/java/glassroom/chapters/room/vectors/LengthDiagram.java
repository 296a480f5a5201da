package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Text;

/** One vector: the right triangle behind its length, and beside it the stages on the way to a velocity. */
final class LengthDiagram {
    private static final Box PAPER_FRAME = new Box(0, 0, 0.62, 1);
    private static final Box DIALS_FRAME = new Box(0.63, 0, 0.37, 1);

    private final Moment<Setup, Figures> moment;
    private final Plane plane;
    private final Vec a;
    private final Vectors.Motion motion;
    private final double speed;

    LengthDiagram(Moment<Setup, Figures> moment, double progress) {
        this.moment = moment;
        plane = new Plane(moment, progress);
        a = moment.output().a();
        motion = moment.output().motion();
        speed = moment.setup().get(VectorsSettings.SPEED);
    }

    Picture draw() {
        plane.sketch.circle(
                Vec.ZERO, 1, Style.tint(Role.RESULT, 0.12).outlined(Role.RESULT).width(1));
        plane.glow("length", Vec.ZERO, a);
        plane.arrow(VectorsSettings.A, Role.PRIMARY);
        Vec outside = a.perpendicular().times(a.x() * a.y() >= 0 ? 1 : -1);
        plane.measure(Vec.ZERO, a, outside, Text.formula("|a| = {0}", motion.length()), Role.PRIMARY);
        plane.legs(Vec.ZERO, a, Role.PRIMARY);
        if (moment.reached("normalize") && motion.unit().isFinite()) {
            plane.sketch.arrow(
                    Vec.ZERO,
                    a.toward(motion.unit(), plane.share("normalize")),
                    Style.line(Role.RESULT).width(3));
        }
        sums();
        return plane.picture(
                plane.panel().framed(PAPER_FRAME),
                Sheet.panel(DIALS_FRAME, sheet -> new Dials(moment, plane, sheet).draw()));
    }

    private void sums() {
        plane.sum("length", Role.PRIMARY, Digits.pythagoras("|a|", a), "length");
        Text unit = moment.reached("zero")
                ? Text.of("vectors.sum.zero")
                : Text.formula("{0} ÷ {1} = {2}", Digits.of(a), motion.length(), motion.unit());
        plane.sum("normalize", Role.RESULT, unit, "normalize", "zero");
        if (moment.setup().isOn(VectorsSettings.RAW_DIAGONAL)) {
            plane.row(Card.Row.of(Role.BAD, Text.of("vectors.row.limit"), Text.of("vectors.sum.skipped")));
        } else {
            plane.sum(
                    "limit",
                    Role.GOOD,
                    Text.formula("{0} × min({1}, 1) = {2}", motion.unit(), motion.length(), motion.limited()),
                    "limit");
        }
        plane.sum(
                "scale",
                Role.GOOD,
                Text.formula("{0} × {1} = {2:1}", motion.limited(), Digits.of(speed), motion.velocity()),
                "scale");
    }
}
