package glassroom.chapters.bullets.bounce;

import glassroom.algo.bullets.Bounce.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** The velocity is split in two on its way to the wall, and the parts are put together again on its way out. */
final class BounceDiagram {
    private static final Topic<?, ?> BOUNCE = BounceTopic.TOPIC;

    private final Sketch sketch = new Sketch();
    private final Moment<BounceInput, Vec> moment;
    private final double progress;
    private final Box view;
    private final BounceFigures figures;
    private final Vec velocity;
    private final Vec normal;

    /** Where the bullet was a tick before it touched. */
    private final Vec tail;

    BounceDiagram(Moment<BounceInput, Vec> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        view = BounceSettings.FRAMING.view(moment.setup());
        figures = new BounceFigures(sketch, view);
        velocity = moment.input().velocity();
        normal = moment.input().normal();
        tail = velocity.times(-1);
    }

    Picture draw() {
        sketch.graphPaper(1);
        figures.wall(normal);
        // Two answers are enough for one picture.
        if (!moment.isLast() || moment.ghost().isEmpty()) {
            split();
            join();
        }
        normal();
        figures.arrival(velocity, velocity.dot(normal) > 0 ? normal.times(-1) : normal);
        if (moment.isLast()) {
            answer();
        }
        figures.wallName(normal);
        double pitch = BounceSettings.pitch(view);
        sketch.add(Handle.knob("velocity", BOUNCE.text("setting.velocity"), tail, Role.SECONDARY, pitch));
        sketch.add(Handle.knob("normal", BOUNCE.text("setting.normal"), normal, Role.PRIMARY, pitch));
        Picture picture = Picture.of(sketch.panel(view));
        return moment.steps().isEmpty() ? picture : picture.with(BounceCard.of(moment));
    }

    /** The normal as given, and over it the n that the code measures with. */
    private void normal() {
        Vec n = value("n", Label.UNIT, Label.RAW).orElse(normal);
        boolean differs = !Differences.near(n, normal);
        boolean matters = moment.isAt(Label.UNIT, Label.RAW, Label.DOT);
        if (moment.isAt(Label.UNIT, Label.RAW)) {
            Marks.glow(sketch, List.of(Vec.ZERO, n));
        }
        Style bold = Style.line(Role.PRIMARY).width(3);
        Marks.arrowToKnob(sketch, Vec.ZERO, normal, differs ? bold.width(1.5) : bold);
        if (differs) {
            sketch.arrow(Vec.ZERO, normal.toward(n, DiagramParts.grown(moment, Label.UNIT, progress)), bold);
        }
        if (differs && matters) {
            sketch.label(n, Marks.toward(slideSide()), Text.formula("n {0}", n), Role.PRIMARY);
        }
        Text name = BOUNCE.text("label.normal", Figures.of(normal), matters && !differs);
        sketch.label(normal, Marks.toward(normal), name, Role.PRIMARY);
    }

    /** Across the normal, away from the arriving bullet. */
    private Vec slideSide() {
        Vec across = normal.perpendicular();
        return across.dot(velocity) < 0 ? across.times(-1) : across;
    }

    /** The two legs of the arriving velocity's right triangle. */
    private void split() {
        if (moment.isAt(Label.DOT)) {
            Vec n = normal.normalized();
            Vec foot = tail.plus(n.times(velocity.dot(n)));
            Marks.segment(
                    sketch,
                    tail,
                    tail.toward(foot, progress),
                    Style.line(Role.INK).dashed(),
                    true);
            Marks.rightAngle(sketch, tail, foot, Vec.ZERO);
            Text dot =
                    Text.formula("dot = {0}", Figures.of(moment.step().values().number("dot")));
            Marks.measure(sketch, tail, foot, Vec.ZERO, dot, Role.INK);
        }
        value("into", Label.INTO).ifPresent(into -> {
            Vec foot = tail.plus(into);
            part(Label.INTO, tail, foot, "into", Role.BAD, Vec.ZERO);
            value("slide", Label.SLIDE).ifPresent(slide -> {
                part(Label.SLIDE, foot, Vec.ZERO, "slide", Role.GOOD, tail);
                Marks.rightAngle(sketch, tail, foot, Vec.ZERO);
            });
        });
    }

    /** The two legs of the leaving velocity's. */
    private void join() {
        value("back", Label.BACK).ifPresent(back -> {
            Vec slide = value("slide", Label.SLIDE).orElseThrow();
            Vec tip = slide.plus(back);
            sketch.arrow(Vec.ZERO, figures.drawable(slide), Style.line(Role.GOOD));
            if (!slide.isZero()) {
                Marks.measure(sketch, Vec.ZERO, figures.drawable(slide), normal, Text.plain("slide"), Role.GOOD);
            }
            part(Label.BACK, slide, tip, "back", Role.BAD, Vec.ZERO);
            Marks.rightAngle(sketch, Vec.ZERO, slide, tip);
        });
    }

    /** A part's arrow, which grows during its step. */
    private void part(Label step, Vec from, Vec to, String name, Role role, Vec inside) {
        Vec start = figures.drawable(from);
        Vec end = figures.drawable(to);
        Vec grown = start.toward(end, DiagramParts.grown(moment, step, progress));
        if (moment.isAt(step)) {
            Marks.glow(sketch, List.of(start, grown));
        }
        // The last picture is about the answer, and its card has the parts' numbers.
        boolean isPast = moment.isLast() && step != Label.BACK;
        sketch.arrow(start, grown, Style.line(role).faded(isPast ? 0.35 : 1));
        if (!moment.isLast()) {
            Marks.measure(
                    sketch,
                    start,
                    end,
                    inside,
                    Text.formula("{0} {1}", name, Figures.of(value(name, step).orElseThrow())),
                    role);
        } else if (!isPast && !Differences.near(from, to)) {
            Marks.measure(sketch, start, end, inside, Text.plain(name), role);
        }
    }

    private void answer() {
        Vec after = moment.output();
        moment.ghost().filter(right -> !Differences.near(after, right)).ifPresent(right -> {
            sketch.arrow(Vec.ZERO, figures.drawable(right), Style.GHOST);
            tipLabel(right, BOUNCE.text("label.ghost", Figures.of(right)), Role.MUTED);
        });
        Vec tip = figures.drawable(after).times(progress);
        Style style = Style.line(Role.RESULT).width(3);
        Optional<Vec> knob = restitutionKnob();
        if (knob.filter(at -> Differences.near(at, after)).isPresent()) {
            Marks.arrowToKnob(sketch, Vec.ZERO, tip, style);
        } else {
            sketch.arrow(Vec.ZERO, tip, style);
        }
        Text name = BOUNCE.text("label.after", Figures.of(after));
        tipLabel(
                after,
                moment.input().isChangedBy(after) ? name : BOUNCE.text("label.unchanged", Figures.of(after)),
                Role.RESULT);
        knob.ifPresent(this::restitution);
    }

    /** The tip of a bounce by this restitution, wherever wrong code's own tip is. Empty if nothing bounces. */
    private Optional<Vec> restitutionKnob() {
        boolean bounces = speedIn() > 0 || (speedIn() < 0 && moment.input().isChangedBy(moment.output()));
        Vec tip = velocity.plus(normal.normalized().times((1 + moment.input().restitution()) * speedIn()));
        return Optional.of(tip).filter(at -> bounces && view.contains(at));
    }

    private void restitution(Vec knob) {
        sketch.add(Handle.knob(
                "restitution", BOUNCE.text("setting.restitution"), knob, Role.RESULT, Math.abs(speedIn()) / 10));
        sketch.label(
                knob,
                Marks.toward(slideSide()),
                BOUNCE.text("label.restitution", moment.input().restitution()),
                Role.INK);
    }

    private double speedIn() {
        return -velocity.dot(normal.normalized());
    }

    private void tipLabel(Vec vector, Text text, Role role) {
        Vec side = vector.dot(normal) < 0 ? normal.times(-1) : normal;
        sketch.label(view.nearest(figures.drawable(vector)), Marks.toward(side), text, role);
    }

    private Optional<Vec> value(String name, Label... steps) {
        return moment.latest(steps).map(values -> values.get(name, Vec.class));
    }
}
