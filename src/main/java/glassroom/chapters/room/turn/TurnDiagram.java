package glassroom.chapters.room.turn;

import glassroom.algo.room.Turn.Label;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setting;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** A dial with the facing, the wanted direction and the arc between them. Frame rates are compared in a plot beside it. */
final class TurnDiagram {
    private static final Box VIEW = Box.around(Vec.ZERO, 2.9, 2.4);
    private static final Box DIAL_FRAME = new Box(0, 0, 0.53, 1);
    private static final Box PLOT_FRAME = new Box(0.54, 0, 0.46, 1);
    private static final double ARC_RADIUS = 0.58;
    private static final double ENEMY_RADIUS = 0.13;
    private static final double NUDGE = 0.08;
    private static final double ARROW_PX = 4;
    private static final double TIP_RADIUS = 0.8;
    private static final int LATER_FRAMES = 12;
    private static final Style LATER = Style.solid(Role.GOOD).faded(0.7);

    private final Moment<TurnInput, Double> moment;
    private final double progress;
    private final TurnInput input;
    private final Calls calls;
    private final boolean isWrongByRate;
    private final Sketch dial = new Sketch();

    TurnDiagram(Moment<TurnInput, Double> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        calls = moment.calls();
        input = moment.input()
                .by(TurnExercise.smoothingInUse(calls, moment.input().smoothing()));
        // Only the plot shows why a learner's code is wrong here, when it is right on a usual screen.
        isWrongByRate = calls.isReplaced(TurnTopic.TOPIC)
                && !isRight(input)
                && isRight(input.at(TurnSettings.FRAME_RATE.initial()));
    }

    private boolean isRight(TurnInput turn) {
        return TurnExercise.EXERCISE
                .difference(turn, calls.answer(TurnTopic.TOPIC, turn), Calls.reference(TurnTopic.TOPIC, turn))
                .isEmpty();
    }

    Picture draw() {
        face();
        moment.latest(Label.GAP, Label.WRAP).ifPresent(values -> arc(values.number("gap")));
        hand(TurnSettings.FROM, input.from(), Role.PRIMARY);
        hand(TurnSettings.TO, input.to(), Role.SECONDARY);
        if (moment.isLast()) {
            turned();
        }
        enemy(moment.isLast() && Double.isFinite(moment.output()) ? heading() : input.from());
        Picture picture = isComparing() && moment.isLast()
                ? Picture.of(
                        dial.panel(VIEW).framed(DIAL_FRAME),
                        Sheet.panel(PLOT_FRAME, new TurnPlot(moment, progress)::draw))
                : Picture.of(dial.panel(VIEW));
        picture = moment.steps().isEmpty() ? picture : picture.with(new TurnSum(moment).card());
        if (!isComparing()) {
            picture = picture.key(LATER, Text.of("turn.label.later"), sight -> moment.isLast());
        }
        return moment.ghost().isPresent()
                ? picture.key(Style.GHOST, Text.of("turn.label.ghost"), sight -> moment.isLast())
                : picture;
    }

    /** For an answer that wants another direction, which the old gap and turn would contradict. */
    Picture facingOnly() {
        face();
        hand(TurnSettings.FROM, input.from(), Role.PRIMARY);
        enemy(input.from());
        return Picture.of(dial.panel(VIEW));
    }

    private void enemy(double facing) {
        RoomActors.enemy(dial, Vec.ZERO, ENEMY_RADIUS, facing, Role.GOOD);
        dial.keepClear(Box.holding(Vec.ZERO).grown(ENEMY_RADIUS));
    }

    /** Labels keep off its head, also in a question or an export, where no knob is there to push them away. */
    private void arrow(Vec tip, Role role) {
        Marks.arrowToKnob(dial, Vec.ZERO, tip, Style.line(role).width(ARROW_PX));
        dial.keepClear(Box.holding(tip, tip.times(0.8)).grown(0.03));
    }

    private boolean isComparing() {
        return moment.setup().get(TurnSettings.COMPARE)
                || moment.setup().isOn(TurnSettings.FIXED_WEIGHT)
                || isWrongByRate;
    }

    private void face() {
        dial.circle(Vec.ZERO, 1, Style.solid(Role.FLOOR).outlined(Role.GUIDE).width(1.5));
        for (int degrees = 0; degrees < 360; degrees += 15) {
            dial.line(
                    Vec.polar(degrees, degrees % 90 == 0 ? 0.9 : 0.95),
                    Vec.polar(degrees, 1),
                    Style.line(Role.GUIDE).width(1.5));
        }
        dial.detail((numbers, sight) -> {
            for (int degrees = 0; degrees < 360; degrees += 90) {
                if (isNear(degrees, input.from()) || isNear(degrees, input.to())) {
                    continue;
                }
                Text number = Text.plain(Degrees.heading(degrees));
                Box size = sight.leastBox(Vec.ZERO, number);
                double reach = (degrees % 180 == 0 ? size.width() : size.height()) / 2 + 0.65 * sight.em();
                numbers.letters(size.moved(Vec.polar(degrees, 1 + reach)).keptIn(sight.visible()), number, Role.MUTED);
            }
        });
    }

    /** A hand that is this near to a number of the dial has its own label there. */
    private static boolean isNear(double number, double hand) {
        return Math.abs(Angles.wrap(hand - number)) < 8;
    }

    private void arc(double gap) {
        double sweep = gap;
        if (moment.isAt(Label.GAP, Label.WRAP)) {
            sweep = Numbers.lerp(moment.isAt(Label.GAP) ? 0 : input.to() - input.from(), gap, progress);
            Marks.glow(dial, Sketch.arcPoints(Vec.ZERO, ARC_RADIUS, input.from(), Numbers.clamp(sweep, -360, 360)));
        }
        Marks.angle(dial, Vec.ZERO, ARC_RADIUS, input.from(), sweep, Role.RESULT);
        // At the end it moves inside the arc, to make room for the frames to come.
        Vec along = Vec.polar(
                input.from() + Numbers.clamp(gap, -360, 360) * 0.65, moment.isLast() ? 0.4 * ARC_RADIUS : ARC_RADIUS);
        dial.label(along, Marks.toward(along), Text.of("turn.label.gap", Degrees.signed(gap)), Role.RESULT);
    }

    private void turned() {
        double heading = heading();
        if (!Double.isFinite(heading)) {
            ghost();
            dial.label(Vec.ZERO, new Vec(0, ENEMY_RADIUS), Text.of("turn.label.heading", moment.output()), Role.BAD);
            return;
        }
        dial.sector(
                Vec.ZERO,
                ARC_RADIUS,
                input.from(),
                Numbers.clamp(heading - input.from(), -360, 360),
                Style.tint(Role.GOOD, 0.35));
        if (!isComparing()) {
            laterFrames();
        }
        ghost();
        Vec tip = Vec.polar(heading, TIP_RADIUS);
        arrow(tip, Role.GOOD);
        dial.label(tip, Marks.toward(tip), Text.of("turn.label.heading", Degrees.heading(heading)), Role.GOOD);
        dial.add(Handle.knob(TurnSettings.WEIGHT.name(), TurnSettings.WEIGHT.title(), tip, Role.GOOD, NUDGE));
    }

    private void ghost() {
        if (moment.ghost().isPresent()) {
            dial.arrow(Vec.ZERO, Vec.polar(Calls.reference(TurnTopic.TOPIC, input), TIP_RADIUS), Style.GHOST);
        }
    }

    /** Where the same code leads next. The dots close up as the turn slows. */
    private void laterFrames() {
        double heading = moment.output();
        for (int frame = 0; frame < LATER_FRAMES * progress; frame++) {
            heading = calls.answer(TurnTopic.TOPIC, input.startingAt(heading));
            if (!Double.isFinite(heading)) {
                return;
            }
            dial.dot(Vec.polar(heading, TIP_RADIUS), 3, LATER);
            dial.keepClear(Box.around(Vec.polar(heading, TIP_RADIUS), 0.04, 0.04));
        }
    }

    private double heading() {
        return Numbers.lerp(input.from(), moment.output(), progress);
    }

    private void hand(Setting<Double> setting, double degrees, Role role) {
        Vec tip = Vec.polar(degrees, 1);
        arrow(tip, role);
        dial.label(tip, Marks.toward(tip), Text.of("turn.label." + setting.name(), Degrees.heading(degrees)), role);
        dial.add(Handle.knob(setting.name(), setting.title(), tip, role, NUDGE));
    }
}
