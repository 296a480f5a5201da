package glassroom.chapters.gaps.jump;

import glassroom.algo.gaps.Fall;
import glassroom.algo.gaps.Gravity.Label;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where the next frame is, which frame is the highest, and where the apex goes when the jump is changed. */
record JumpQuestions(Moment<JumpInput, Frames> moment) {
    private static final int MOST_COUNTED = 18;
    private static final double LEAST_APEX_PX = 15;

    /** How far off a placed apex may be, as a share of the old one's height and time. */
    private static final double SLACK = 0.09;

    List<Question> all() {
        if (moment.ghost().isPresent()) {
            return List.of();
        } else if (moment.isLast()) {
            return JumpPlot.apex(input()).filter(apex -> -apex.y() >= LEAST_APEX_PX).stream()
                    .flatMap(apex -> Stream.concat(highest().stream(), Stream.of(newApex(apex))))
                    .toList();
        }
        return moment.index() == JumpDiagram.STEPS_PER_FRAME && moment.isAt(Label.GAIN) && isByHand()
                ? List.of(nextFrame())
                : List.of();
    }

    /** Whether a frame's length and its sums are short decimals. */
    private boolean isByHand() {
        return List.of(5, 10, 20).contains(input().frameRate())
                && input().jumpSpeed() % 1 == 0
                && input().gravity() % 10 == 0;
    }

    private Question nextFrame() {
        Fall now = moment.output().falls().get(0);
        double dt = input().dt();
        double gain = input().gravity() * dt;
        double middle = now.v() + gain / 2;
        double next = moment.output().falls().get(1).y();
        return new Question(
                Level.WORK_OUT,
                Text.of("jump.ask.next", figure(now.y()), figure(now.v()), figure(gain), figure(dt)),
                NumberEntry.rounded(next, 1, Text.of("jump.ask.next.hint"))
                        .slip(now.y() + now.v() * dt, Text.of("jump.ask.next.first"))
                        .slip(now.y() + (now.v() + gain) * dt, Text.of("jump.ask.next.last"))
                        .slip(middle * dt, Text.of("jump.ask.next.moveOnly"))
                        .slip(-next, Text.of("jump.ask.next.sign")),
                Text.of("jump.ask.next.why", figure(middle), figure(middle * dt), figure(now.y()), figure(next)));
    }

    /** Asked only where the dots can be counted, and one is clearly the nearest to the apex. */
    private Optional<Question> highest() {
        Frames frames = moment.output();
        int top = frames.top();
        double apexFrame = input().parabola(0).airtime() / 2 * input().frameRate();
        if (frames.count() > MOST_COUNTED || top == 0 || Math.abs(apexFrame - top) > 0.3) {
            return Optional.empty();
        }
        JumpPlot plot = plot();
        plot.actor(moment.setup().get(JumpSettings.ACTOR), Vec.ZERO);
        plot.frames(JumpPlot.points(input(), frames));
        return Optional.of(new Question(
                        Level.READ,
                        Text.of("jump.ask.top"),
                        NumberEntry.whole(top, Text.of("jump.ask.top.hint"))
                                .slip(top + 1, Text.of("jump.ask.top.start"))
                                .slip(frames.count(), Text.of("jump.ask.top.landing")),
                        Text.of("jump.ask.top.why", top, frames.highest()))
                .hiding(shown -> plot.picture()));
    }

    /** Half the jump speed, or twice the gravity: both halve the time, but not the height alike. */
    private Question newApex(Vec apex) {
        boolean slower = moment.output().top() % 2 == 0;
        JumpInput changed = JumpInput.ofJump(
                input().jumpSpeed() / (slower ? 2 : 1), input().gravity() * (slower ? 1 : 2), input().frameRate());
        Vec right = JumpPlot.apex(changed).orElseThrow();
        Placement place = new Placement(
                new Vec(1.4 * apex.x(), 0.4 * apex.y()),
                1,
                right,
                at -> hint(at.minus(right), apex),
                (sketch, at) -> sketch.polyline(
                        List.of(new Vec(0, at.y()), at, new Vec(at.x(), 0)),
                        Style.line(Role.RESULT).dashed()));
        JumpPlot asked = plot();
        asked.measure(apex, Role.INK);
        JumpPlot answered = plot();
        answered.measure(apex, Role.INK);
        answered.parabola(changed, Style.line(Role.RESULT).width(3));
        return new Question(
                        Level.REASON,
                        Text.of("jump.ask.apex", slower),
                        place,
                        Text.of("jump.ask.apex.why", slower, right.x() / JumpPlot.PX_PER_SECOND, -right.y()))
                .on(asked.picture(), answered.picture());
    }

    private static Optional<Text> hint(Vec off, Vec apex) {
        if (Math.abs(off.x()) > Math.max(1, SLACK * apex.x())) {
            return Optional.of(Text.of("jump.ask.apex.time"));
        }
        return Math.abs(off.y()) > SLACK * -apex.y() ? Optional.of(Text.of("jump.ask.apex.height")) : Optional.empty();
    }

    private JumpPlot plot() {
        JumpPlot plot = new JumpPlot(input(), JumpPlot.points(input(), moment.output()));
        plot.parabola(input(), JumpPlot.CURVE);
        return plot;
    }

    private JumpInput input() {
        return moment.input();
    }

    private static String figure(double number) {
        return FrameSums.figure(number);
    }
}
