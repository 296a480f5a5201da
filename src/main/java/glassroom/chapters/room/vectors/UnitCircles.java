package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors;
import glassroom.algo.room.Vectors.Label;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The unit circle magnified, and the same circle scaled by the speed. */
record UnitCircles(Moment<VectorsInput, VectorsOutput> moment, VectorPlane plane, Sheet sheet) {
    /** The longest arrow that a dial has room for, in radii. */
    private static final double REACH = 1.45;

    /** One above the other, or side by side when the panel is low. */
    void draw() {
        boolean stacked = sheet.height() > sheet.width();
        Box first = new Box(0, 0, sheet.width() / (stacked ? 1 : 2), sheet.height() / (stacked ? 2 : 1));
        unit(first);
        velocity(first.moved(stacked ? new Vec(0, first.height()) : new Vec(first.width(), 0)));
    }

    private void unit(Box area) {
        Vec unit = moment.output().motion().unit();
        face(area, Text.of("vectors.dial.unit"), Role.RESULT);
        if (!plane.shows(Label.NORMALIZE, Label.ZERO)) {
            return;
        }
        if (!unit.isFinite()) {
            value(area, Text.of("vectors.dial.wrong", "NaN", SumFormat.of(right().unit())), Role.BAD);
            sheet.sketch().dot(at(area, Vec.ZERO), 9, Style.GHOST);
            return;
        }
        List<Vec> legs = List.of(at(area, Vec.ZERO), at(area, new Vec(unit.x(), 0)), at(area, unit));
        sheet.sketch().polyline(legs, Style.line(Role.RESULT).width(1.5).dashed());
        arrow(
                area,
                moment.input().a().limited(REACH).toward(unit, plane.share(Label.NORMALIZE, Label.ZERO)),
                Role.RESULT,
                Label.NORMALIZE);
        value(area, Text.plain(unit), Role.RESULT);
    }

    private void velocity(Box area) {
        Vectors.Motion motion = moment.output().motion();
        boolean scaled = plane.shows(Label.SCALE);
        face(
                area,
                scaled ? Text.of("vectors.dial.velocity", moment.input().speed()) : Text.of("vectors.dial.cap"),
                Role.GOOD);
        if (!plane.shows(Label.LIMIT, Label.SCALE)) {
            return;
        }
        boolean sound = motion.limited().distanceTo(right().limited()) < 1e-9;
        if (motion.limited().isFinite()) {
            arrow(
                    area,
                    motion.limited().times(plane.share(plane.shows(Label.LIMIT) ? Label.LIMIT : Label.SCALE)),
                    sound ? Role.GOOD : Role.BAD,
                    Label.LIMIT);
        }
        Text speed = Text.of("vectors.dial.speed", motion.velocity().length());
        if (sound || !scaled) {
            value(area, scaled ? speed : Text.plain(motion.limited()), sound ? Role.GOOD : Role.BAD);
            return;
        }
        Vec beside = right().unit().perpendicular().times(-0.16);
        sheet.sketch().arrow(at(area, beside), at(area, beside.plus(right().limited())), Style.GHOST);
        value(
                area,
                Text.of(
                        "vectors.dial.wrong",
                        speed,
                        SumFormat.of(right().velocity().length())),
                Role.BAD);
    }

    private Vectors.Motion right() {
        return moment.ghost().orElse(moment.output()).motion();
    }

    private void face(Box area, Text title, Role role) {
        Sketch sketch = sheet.sketch();
        Style axis = Style.line(Role.GUIDE).width(1);
        sheet.write(
                area.centre().x(),
                area.centre().y() - radius(area) - 1.2 * sheet.em(),
                area.width() - 4,
                title,
                Role.MUTED,
                false);
        sketch.circle(
                at(area, Vec.ZERO),
                radius(area) / sheet.sight().scale(),
                Style.tint(role, 0.12).outlined(role).width(1));
        sketch.line(at(area, new Vec(-1, 0)), at(area, new Vec(1, 0)), axis);
        sketch.line(at(area, new Vec(0, -1)), at(area, new Vec(0, 1)), axis);
        sketch.dot(at(area, Vec.ZERO), 3, Style.solid(role));
    }

    private void arrow(Box area, Vec tip, Role role, Label label) {
        Vec from = at(area, Vec.ZERO);
        Vec to = at(area, tip.limited(REACH));
        if (moment.isAt(label)) {
            Marks.glow(sheet.sketch(), List.of(from, to));
        }
        sheet.sketch().arrow(from, to, Style.line(role).width(3));
    }

    private void value(Box area, Text text, Role role) {
        sheet.write(
                area.centre().x(),
                area.centre().y() + radius(area) + 1.2 * sheet.em(),
                area.width() - 4,
                text,
                role,
                true);
    }

    /** In pixels. */
    private double radius(Box area) {
        return Math.max(1, Math.min(0.38 * area.width(), area.height() / 2 - 2.6 * sheet.em()));
    }

    private Vec at(Box area, Vec radii) {
        Vec pixel = area.centre().plus(radii.times(radius(area)));
        return sheet.at(pixel.x(), pixel.y());
    }
}
