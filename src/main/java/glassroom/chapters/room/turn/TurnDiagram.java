package glassroom.chapters.room.turn;

import glassroom.algo.room.Turn.Label;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setting;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.function.Function;

/** A dial with the facing, the wanted direction and the arc between them, beside a plot of the frames to come. */
final class TurnDiagram {
    private static final Box DIAL_FRAME = new Box(0, 0, 0.53, 1);
    private static final Box PLOT_FRAME = new Box(0.54, 0, 0.46, 1);
    private static final double ARC_RADIUS = 0.58;
    private static final double NUDGE = 0.08;

    private final Moment<TurnInput, Double> moment;
    private final double progress;
    private final TurnInput input;
    private final Sketch dial = new Sketch();

    TurnDiagram(Moment<TurnInput, Double> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
    }

    Picture draw() {
        face();
        moment.latest(Label.GAP, Label.WRAP).ifPresent(values -> arc(values.number("gap")));
        hand(TurnSettings.FROM, input.from(), Role.PRIMARY);
        hand(TurnSettings.TO, input.to(), Role.SECONDARY);
        if (moment.isLast()) {
            turned();
        }
        RoomActors.enemy(dial, Vec.ZERO, 0.13, moment.isLast() ? heading() : input.from(), Role.GOOD);
        TurnPlot plot = new TurnPlot(moment, !moment.isAt(Label.START), moment.isLast() ? progress : 0);
        Picture picture = Picture.of(
                dial.panel(Box.around(Vec.ZERO, 2.8, 2.7)).framed(DIAL_FRAME), Sheet.panel(PLOT_FRAME, plot::draw));
        picture = moment.steps().isEmpty() ? picture : picture.with(Card.below(4, sums()));
        return moment.ghost().isPresent() ? picture.key(Style.GHOST, Text.of("turn.label.ghost")) : picture;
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
            double em = Numbers.clamp(sight.scale() / 10, 11, 15) / sight.scale();
            for (int degrees = 0; degrees < 360; degrees += 90) {
                Vec at = Vec.polar(degrees, 1 + (degrees == 180 ? 1.7 : 1.1) * em);
                numbers.letters(
                        Box.around(at, 8 * em, em),
                        Text.formula(degrees > 180 ? "{0}° = {1}°" : "{0}°", degrees, degrees - 360),
                        Role.MUTED);
            }
        });
    }

    private void arc(double gap) {
        double sweep = gap;
        if (moment.isAt(Label.GAP, Label.WRAP)) {
            sweep = Numbers.lerp(moment.isAt(Label.GAP) ? 0 : input.to() - input.from(), gap, progress);
            Marks.glow(dial, Sketch.arcPoints(Vec.ZERO, ARC_RADIUS, input.from(), Numbers.clamp(sweep, -360, 360)));
        }
        Marks.angle(dial, Vec.ZERO, ARC_RADIUS, input.from(), sweep, Role.RESULT);
        Vec along = Vec.polar(input.from() + Numbers.clamp(gap, -360, 360) * 0.7, ARC_RADIUS);
        dial.label(along, Marks.toward(along), Text.of("turn.label.gap", gap), Role.RESULT);
    }

    private void turned() {
        double heading = heading();
        dial.sector(
                Vec.ZERO,
                ARC_RADIUS,
                input.from(),
                Numbers.clamp(heading - input.from(), -360, 360),
                Style.tint(Role.GOOD, 0.35));
        moment.ghost()
                .filter(right -> Math.abs(right - moment.output()) > 1e-6)
                .ifPresent(right -> dial.arrow(Vec.ZERO, Vec.polar(right, 0.8), Style.GHOST));
        Vec tip = Vec.polar(heading, 0.8);
        Marks.arrowToKnob(dial, Vec.ZERO, tip, Style.line(Role.GOOD).width(3));
        dial.label(tip, Marks.toward(tip), Text.of("turn.label.heading", Angles.wrap(heading)), Role.GOOD);
        dial.add(Handle.knob(TurnSettings.WEIGHT.name(), TurnSettings.WEIGHT.title(), tip, Role.GOOD, NUDGE));
    }

    private double heading() {
        return Numbers.lerp(input.from(), moment.output(), progress);
    }

    private void hand(Setting<Double> setting, double degrees, Role role) {
        Vec tip = Vec.polar(degrees, 1);
        Marks.arrowToKnob(dial, Vec.ZERO, tip, Style.line(role).width(3));
        dial.label(tip, Marks.toward(tip), Text.of("turn.label." + setting.name(), degrees), role);
        dial.add(Handle.knob(setting.name(), setting.title(), tip, role, NUDGE));
    }

    private List<Card.Row> sums() {
        double raw = input.to() - input.from();
        Card.Row wrap = moment.setup().isOn(TurnSettings.LONG_WAY)
                ? Card.Row.of(Role.BAD, Text.of("turn.row.wrap"), Text.of("turn.sum.skipped"))
                : sum(Label.WRAP, Role.RESULT, step -> angle(Text.formula("{0:1}° → ", raw), step.number("gap")));
        return List.of(
                sum(
                        Label.GAP,
                        Role.RESULT,
                        step -> angle(Text.formula("{0:1}° − {1} = ", input.to(), term(input.from())), raw)),
                wrap,
                sum(Label.WEIGHT, Role.INK, this::weight),
                sum(
                        Label.TURN,
                        Role.GOOD,
                        step -> angle(
                                Text.formula(
                                        "{0:1}° + {1} × {2:3} = ",
                                        input.from(), term(step.number("gap")), step.number("weight")),
                                moment.output())));
    }

    private Text weight(Values step) {
        return moment.setup().isOn(TurnSettings.FIXED_WEIGHT)
                ? Text.of("turn.sum.fixed", step.number("weight"))
                : Text.of("turn.sum.weight", step.number("rate"), input.frameRate(), step.number("weight"));
    }

    private Card.Row sum(Label label, Role role, Function<Values, Text> sum) {
        Text name = Text.of("turn.row." + Step.id(label));
        return moment.latest(label)
                .map(step -> Card.Row.of(role, name, sum.apply(step)))
                .orElse(Card.Row.of(Role.MUTED, name, Text.formula("?")))
                .lit(moment.isAt(label));
    }

    private static Text angle(Text working, double degrees) {
        return Text.formula("{0}{1:1}° = {2} rad", working, degrees, Angles.toRadians(degrees));
    }

    private static Text term(double degrees) {
        return Text.formula(degrees < 0 ? "({0:1}°)" : "{0:1}°", degrees);
    }
}
