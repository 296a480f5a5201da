package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Framing;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which quarter, the fan's gap and headings, the velocity, and what atan2 or one more bullet changes. */
record AimQuestions(Moment<AimInput, List<AimedShot>> moment) {
    private static final Topic<?, ?> AIM = AimTopic.TOPIC;

    /** How many degrees off a placed target may be. */
    private static final double LEEWAY = 5;

    /** Above this speed, a sine with two decimals does not give the velocity to one. */
    private static final double FASTEST = 20;

    /** A target at the end of a 3-4-5 triangle, and a fan with a whole gap. */
    static AimInput problem(SeededRandom random) {
        Vec to = (random.nextBoolean() ? new Vec(80, 60) : new Vec(60, 80))
                .rotated(90 * random.nextInt(4))
                .snapped(1);
        int count = random.nextBoolean() ? 1 : 3 + random.nextInt(3);
        return new AimInput(
                Vec.ZERO, to, 5 + 5 * random.nextInt(4), count, Math.max(1, count - 1) * (10 + 5 * random.nextInt(3)));
    }

    List<Question> all() {
        boolean fan = input().count() > 1;
        boolean slanted = offset().x() != 0 && offset().y() != 0;
        if (moment.ghost().isPresent()) {
            return List.of();
        } else if (moment.isAt(Label.OFFSET) && slanted) {
            return List.of(quarter());
        } else if (moment.isAt(Label.AIM) && fan) {
            return List.of(gap());
        } else if (moment.isAt(Label.SPREAD) && fan && input().arc() > 0) {
            return List.of(firstHeading());
        } else if (moment.isAt(Label.UNIT) && !moment.reached(Label.SCALE) && input().speed() <= FASTEST) {
            return List.of(velocity());
        } else if (moment.isLast() && fan) {
            return input().arc() > 0 && input().arc() < 360 ? List.of(oneMore()) : List.of();
        }
        return moment.isLast() && slanted ? sameRatio().stream().toList() : List.of();
    }

    private Question quarter() {
        double aim = moment.next().values().number("aim");
        int right = (int) ((aim < 0 ? aim + 360 : aim) / 90) % 4;
        List<Choice.Option> options = IntStream.range(0, 4)
                .mapToObj(quarter -> Choice.Option.of(
                        AIM.text("answer.quarter", 90 * quarter, 90 * quarter + 90),
                        quarter == right,
                        AIM.text(quarter == 3 - right ? "ask.quarter.mirrored" : "ask.quarter.hint")))
                .toList();
        return new Question(
                Level.READ,
                AIM.text("ask.quarter"),
                new Choice(options),
                AIM.text("ask.quarter.why", offset().x() > 0, offset().y() > 0, Figures.heading(aim)));
    }

    private Question gap() {
        double arc = input().arc();
        int count = input().count();
        NumberEntry entry = NumberEntry.rounded(moment.next().values().number("gap"), 1, AIM.text("ask.gap.hint"))
                .slip(arc / count, AIM.text("ask.gap.count"));
        return new Question(
                Level.WORK_OUT, AIM.text("ask.gap", count, Figures.of(arc)), entry, AIM.narrate(moment.next()));
    }

    private Question firstHeading() {
        Values next = moment.next().values();
        double aim = next.number("aim");
        double turn = next.number("turn");
        NumberEntry entry = NumberEntry.rounded(
                        Rounding.heading(next.number("heading"), 1), 1, AIM.text("ask.first.hint"))
                .asAngle()
                .slip(aim - turn, AIM.text("ask.first.sign"))
                .slip(aim + 2 * turn, AIM.text("ask.first.whole"))
                .slip(turn, AIM.text("ask.first.turnOnly"));
        return new Question(
                Level.WORK_OUT,
                AIM.text("ask.first", Figures.of(input().arc())),
                entry,
                AIM.text("ask.first.why", AimCard.turnSum(aim, turn)));
    }

    private Question velocity() {
        Vec velocity = moment.next().values().get("velocity", Vec.class);
        double sin = moment.step().values().number("sin");
        NumberEntry entry = NumberEntry.rounded(velocity.y(), 1, AIM.text("ask.velocity.hint"))
                .slip(velocity.x(), AIM.text("ask.velocity.cos"))
                .slip(-velocity.y(), AIM.text("ask.velocity.sign"))
                .slip(sin, AIM.text("ask.velocity.unit"));
        Text speed = Figures.of(input().speed());
        Text result = Figures.result(Figures.shown(input().speed()) * Rounding.shown(sin, 2), velocity.y());
        return new Question(
                Level.WORK_OUT,
                AIM.text("ask.velocity", speed),
                entry,
                AIM.text("ask.velocity.why", speed, sin, result));
    }

    private Question oneMore() {
        int count = input().count() + 1;
        double aim = offset().heading();
        boolean straight = fired(input().to(), count).stream()
                .anyMatch(shot -> Math.abs(Angles.wrap(shot.heading() - aim)) < 1e-9);
        return new Question(
                Level.REASON,
                AIM.text("ask.more", count),
                Choice.either(
                        AIM.text("answer.straight"), AIM.text("answer.past"), straight, AIM.text("ask.more.hint")),
                AIM.text("ask.more.why", count, straight, Figures.of(input().arc() / (count - 1) / 2)));
    }

    /** Empty if the view has no room behind the emitter. */
    private Optional<Question> sameRatio() {
        Box view = AimSettings.FRAMING.view(moment.setup());
        double pitch = Framing.nudge(view);
        Text why = AIM.text(
                "ask.ratio.why",
                Figures.of(offset().x()),
                Figures.of(offset().y()),
                Figures.heading(offset().heading()),
                Figures.heading(offset().heading() + 180));
        return Stream.of(1.0, 0.5, 0.25)
                .map(share -> input().from().minus(offset().times(share)).snapped(pitch))
                .filter(place -> view.contains(place) && ratioHint(place).isEmpty())
                .findFirst()
                .map(right -> new Placement(
                        input().to(),
                        pitch,
                        right,
                        this::ratioHint,
                        (sketch, place) -> sketch.line(
                                input().from(), place, Style.line(Role.RESULT).dashed())))
                .map(placement ->
                        new Question(Level.REASON, AIM.text("ask.ratio"), placement, why).shadingRightPlaces());
    }

    private Optional<Text> ratioHint(Vec place) {
        double turned = Math.abs(Angles.wrap(
                fired(place, 1).get(0).heading() - moment.output().get(0).heading()));
        if (turned >= 180 - LEEWAY) {
            return Optional.empty();
        }
        return Optional.of(AIM.text(turned <= LEEWAY ? "ask.ratio.same" : "ask.ratio.hint"));
    }

    /** The taught code itself judges the answers. */
    private List<AimedShot> fired(Vec target, int count) {
        return moment.calls()
                .answer(AimTopic.TOPIC, new AimInput(input().from(), target, input().speed(), count, input().arc()));
    }

    private Vec offset() {
        return input().to().minus(input().from());
    }

    private AimInput input() {
        return moment.input();
    }
}
