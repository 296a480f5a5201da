package glassroom.chapters.bullets.lead;

import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/**
 * The emitter and the ship as a view shows them.
 *
 * @param stride the ticks that the ship's arrow stands for, and those between two dots or rings
 */
record LeadScene(LeadInput input, Box view, double stride) {
    private static final Topic<?, ?> LEAD = LeadTopic.TOPIC;
    private static final List<Double> STRIDES = List.of(500.0, 200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 2.0, 1.0);
    private static final double LEAST_RINGS_ACROSS = 3;
    private static final int MOST_RINGS = 6;

    /** With the longest stride at which a few rings and the ship's arrow fit in the view. */
    static LeadScene of(Setup setup) {
        LeadInput input = LeadSettings.read(setup);
        Box view = LeadSettings.FRAMING.view(setup);
        double stride = STRIDES.stream()
                .filter(ticks -> LEAST_RINGS_ACROSS * ticks * input.speed() <= view.width()
                        && view.contains(input.shipAt(ticks)))
                .findFirst()
                .orElse(1.0);
        return new LeadScene(input, view, stride);
    }

    /** The tip of the ship's arrow. */
    Vec tip() {
        return input.shipAt(stride);
    }

    /** The velocity whose arrow ends at a point. */
    Vec velocityTo(Vec point) {
        Vec tenths = point.minus(input.to()).times(10 / stride).snapped(1);
        return Framing.typable(new Vec(tenths.x() / 10, tenths.y() / 10));
    }

    /** Whether a point is near enough to draw to. Other code may give any. */
    boolean canDraw(Vec point) {
        return point.distanceTo(view.centre()) < 1000 * view.width();
    }

    void drawCourse(Sketch sketch) {
        Vec far = input.to().plus(input.velocity().normalized().times(2 * view.width()));
        sketch.line(input.to(), far, Style.line(Role.PRIMARY).width(1).dashed());
    }

    /** Where the ship is after each stride, and the ring that a bullet has reached by then. */
    void drawRace(Sketch sketch) {
        for (int i = 1; i <= MOST_RINGS; i++) {
            double time = i * stride;
            // As on an axis, the unit is written once.
            Text ticks = i == 1 ? LEAD.text("label.ticks", Figures.of(time), time == 1) : Figures.of(time);
            sketch.circle(
                    input.from(),
                    input.speed() * time,
                    Style.line(Role.SECONDARY).width(1));
            Vec onRing = input.from()
                    .plus(Vec.polar(view.centre().minus(input.from()).heading(), input.speed() * time));
            if (view.contains(onRing)) {
                sketch.label(onRing, Marks.toward(input.from().minus(onRing)), ticks, Role.SECONDARY);
            }
            if (view.contains(input.shipAt(time)) && input.velocity().length() * stride > view.width() / 12) {
                sketch.dot(input.shipAt(time), 4, Style.solid(Role.PRIMARY));
                sketch.label(input.shipAt(time), outward(), ticks, Role.PRIMARY);
            }
        }
    }

    void drawArrow(Sketch sketch, boolean labelled) {
        Marks.arrowToKnob(sketch, input.to(), tip(), Style.line(Role.PRIMARY));
        sketch.add(Handle.knob(
                "velocity",
                LEAD.text("setting.targetVelocity"),
                tip(),
                Role.PRIMARY,
                Math.max(Framing.nudge(view), stride / 10)));
        if (labelled && view.contains(tip())) {
            sketch.label(
                    input.to().toward(tip(), 0.6),
                    outward(),
                    LEAD.text("label.velocity", Figures.of(input.velocity())),
                    Role.PRIMARY);
        }
    }

    void drawEnds(Sketch sketch) {
        end(
                sketch,
                "to",
                input.to(),
                Marks.toward(
                        input.velocity().isZero()
                                ? input.offset()
                                : input.velocity().times(-1)),
                Role.PRIMARY);
        end(sketch, "from", input.from(), Marks.toward(input.from().minus(view.centre())), Role.INK);
    }

    private void end(Sketch sketch, String id, Vec at, LabelSide side, Role role) {
        Marks.pointUnderKnob(sketch, at, Style.solid(role));
        sketch.add(Handle.knob(id, LEAD.text("setting." + id), at, role, Framing.nudge(view)));
        sketch.label(at, side, LEAD.text("setting." + id), role);
    }

    /** The side of the ship's course that faces away from the emitter. */
    LabelSide outward() {
        Vec normal = input.velocity().perpendicular();
        return Marks.toward(normal.times(normal.dot(input.offset()) < 0 ? -1 : 1));
    }
}
