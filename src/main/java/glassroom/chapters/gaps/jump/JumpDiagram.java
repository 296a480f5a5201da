package glassroom.chapters.gaps.jump;

import glassroom.algo.gaps.Gravity.Label;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.lesson.Moment;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** A dot for each frame so far on the true parabola, whose apex is a handle. */
final class JumpDiagram {
    /** The code reports this many steps in each frame. */
    static final int STEPS_PER_FRAME = 3;

    /** A wrong flight may go this many times as high as the right one before it leaves the picture. */
    private static final double MOST_OVERSHOOT = 8;

    private final Moment<JumpInput, Frames> moment;
    private final double progress;
    private final JumpInput input;
    private final List<Vec> points;
    private final List<Vec> right;
    private final JumpPlot plot;
    private final Sketch sketch;

    JumpDiagram(Moment<JumpInput, Frames> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
        points = JumpPlot.points(input, moment.output());
        right = JumpPlot.points(input, moment.ghost().orElse(moment.output()));
        double farthest = MOST_OVERSHOOT
                * right.stream().mapToDouble(point -> Math.abs(point.y())).max().orElse(0);
        Stream<Vec> near = points.stream().takeWhile(point -> Math.abs(point.y()) <= farthest);
        plot = new JumpPlot(input, Stream.concat(right.stream(), near).toList());
        sketch = plot.sketch();
    }

    Picture draw() {
        boolean isWrong = moment.ghost()
                .flatMap(frames -> JumpExercise.EXERCISE.difference(input, moment.output(), frames))
                .isPresent();
        Style curve = isWrong ? Style.GHOST : JumpPlot.CURVE;
        plot.apex().ifPresentOrElse(apex -> parabola(apex, curve), () -> sketch.polyline(right, curve));
        if (moment.isLast()) {
            ended(isWrong);
        } else {
            working();
        }
        return plot.picture()
                .with(new FrameSums(moment).card())
                .key(JumpPlot.FRAME, Text.of("jump.key.frame", input.frameRate()))
                .key(curve, Text.of(isWrong ? "jump.key.ghost" : "jump.key.parabola"));
    }

    private void parabola(Vec apex, Style style) {
        plot.parabola(input, style);
        plot.measure(apex, Role.INK);
        // One press of an arrow key must reach the next hundredth of a second.
        sketch.add(Handle.knob(JumpPlot.APEX, Text.of("jump.handle.apex"), apex, Role.INK, 2));
    }

    private void ended(boolean isWrong) {
        Frames frames = moment.output();
        double flown = moment.setup().get(JumpSettings.FLOWN);
        int now = (int) Math.min(points.size() - 1, Numbers.rint(flown * input.frameRate()));
        plot.frames(points);
        plot.actor(kind(), points.get(now));
        Vec last = points.get(points.size() - 1);
        if (frames.lands() && points.size() > frames.count()) {
            sketch.label(last, new LabelSide(-45, 0), Text.of("jump.label.frame", frames.count()), Role.RESULT);
        }
        if (isWrong && frames.top() > 0 && frames.top() < points.size()) {
            LabelSide side = frames.highest() > input.parabola(0).apex() ? Sketch.ABOVE : Sketch.BELOW;
            sketch.label(points.get(frames.top()), side, Text.of("jump.label.highest", frames.highest()), Role.BAD);
        }
    }

    /** The body at this step, and the frames behind it. */
    private void working() {
        int frame = moment.index() / STEPS_PER_FRAME + 1;
        if (frame >= points.size()) {
            plot.frames(points);
            return;
        }
        boolean hasMoved = moment.latest(Label.GAIN, Label.MOVE)
                .filter(values -> !values.asMap().containsKey("gain"))
                .isPresent();
        Vec from = points.get(frame - 1);
        Vec at = hasMoved ? from.toward(points.get(frame), moment.isAt(Label.MOVE) ? progress : 1) : from;
        if (moment.isAt(Label.MOVE)) {
            Marks.glow(sketch, List.of(from, at));
        }
        plot.actor(kind(), at);
        plot.frames(points.subList(0, hasMoved ? frame + 1 : frame));
        speed(at);
    }

    /** The speed and what the frame adds to it, as two arrows beside the body, head to tail. */
    private void speed(Vec at) {
        double v = moment.latest(Label.GAIN, Label.SPEED).orElseThrow().number("v");
        double fastest = Math.max(Math.abs(input.jumpSpeed()), Math.max(Math.abs(v), input.gravity() * input.dt()));
        double scale = 4 * plot.unit() / Math.max(1, fastest);
        Vec middle = at.plus(1.7 * plot.unit(), -1.1 * plot.unit());
        Vec tail = middle.plus(0, -v * scale / 2);
        Vec tip = middle.plus(0, v * scale / 2);
        if (moment.isAt(Label.SPEED)) {
            Marks.glow(sketch, List.of(tail, tip));
        }
        sketch.arrow(tail, tip, Style.line(Role.GOOD).width(3));
        if (moment.isAt(Label.GAIN)) {
            double gain = moment.step().values().number("gain");
            Vec start = tip.plus(0.7 * plot.unit(), 0);
            Vec end = start.plus(0, gain * scale * progress);
            Marks.glow(sketch, List.of(start, end));
            sketch.arrow(start, end, Style.line(Role.SECONDARY).width(3));
            sketch.label(end, Sketch.RIGHT, Text.formula("gain {0}", FrameSums.figure(gain)), Role.SECONDARY);
        }
        sketch.label(middle, Sketch.RIGHT, Text.formula("v {0}", FrameSums.figure(v)), Role.GOOD);
    }

    private ActorKind kind() {
        return moment.setup().get(JumpSettings.ACTOR);
    }
}
