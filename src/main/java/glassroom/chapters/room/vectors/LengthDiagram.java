package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors;
import glassroom.algo.room.Vectors.Label;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Moment;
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

    private final Moment<VectorsInput, VectorsOutput> moment;
    private final VectorPlane plane;
    private final Vec a;
    private final Vectors.Motion motion;
    private final double speed;

    LengthDiagram(Moment<VectorsInput, VectorsOutput> moment, double progress) {
        this.moment = moment;
        plane = new VectorPlane(moment, progress);
        a = moment.input().a();
        motion = moment.output().motion();
        speed = moment.input().speed();
    }

    Picture draw() {
        plane.sketch.circle(
                Vec.ZERO, 1, Style.tint(Role.RESULT, 0.12).outlined(Role.RESULT).width(1));
        plane.glow(Label.LENGTH, Vec.ZERO, a);
        plane.arrow(VectorsSettings.A, a, Role.PRIMARY);
        Vec outside = a.perpendicular().times(a.x() * a.y() >= 0 ? 1 : -1);
        plane.measure(Vec.ZERO, a, outside, Text.formula("|a| = {0}", motion.length()), Role.PRIMARY);
        plane.legs(Vec.ZERO, a, Role.PRIMARY);
        if (plane.shows(Label.NORMALIZE) && motion.unit().isFinite()) {
            plane.sketch.arrow(
                    Vec.ZERO,
                    a.toward(motion.unit(), plane.share(Label.NORMALIZE)),
                    Style.line(Role.RESULT).width(3));
        }
        sums();
        return plane.picture(
                plane.panel().framed(PAPER_FRAME),
                Sheet.panel(DIALS_FRAME, sheet -> new UnitCircles(moment, plane, sheet).draw()));
    }

    private void sums() {
        plane.sum("length", Role.PRIMARY, SumFormat.pythagoras("|a|", a), Label.LENGTH);
        Text unit = moment.reached(Label.ZERO)
                ? Text.of("vectors.sum.zero")
                : Text.formula("{0} ÷ {1} = {2}", SumFormat.of(a), motion.length(), motion.unit());
        plane.sum("normalize", Role.RESULT, unit, Label.NORMALIZE, Label.ZERO);
        if (moment.setup().isOn(VectorsSettings.RAW_DIAGONAL)) {
            plane.row(Card.Row.of(Role.BAD, Text.of("vectors.row.limit"), Text.of("vectors.sum.skipped")));
        } else {
            plane.sum(
                    "limit",
                    Role.GOOD,
                    Text.formula("{0} × min({1}, 1) = {2}", motion.unit(), motion.length(), motion.limited()),
                    Label.LIMIT);
        }
        plane.sum(
                "scale",
                Role.GOOD,
                Text.formula("{0} × {1} = {2:1}", motion.limited(), SumFormat.of(speed), motion.velocity()),
                Label.SCALE);
    }
}
