package glassroom.chapters.room.turn;

import glassroom.algo.room.Turn.Label;
import glassroom.chapters.room.figures.SumFormat;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Which way, how far, and what would turn it the other way. */
record TurnQuestions(Moment<TurnInput, Double> moment) {
    private static final double PITCH = 0.05;

    List<Question> all() {
        if (moment.output() == from()) {
            return List.of();
        } else if (moment.isAt(Label.START)) {
            return List.of(direction());
        } else if (moment.isAt(Label.WEIGHT)) {
            return List.of(heading());
        }
        return moment.isAt(Label.TURN) && moment.ghost().isEmpty() ? List.of(reversal()) : List.of();
    }

    private Question direction() {
        return new Question(
                Level.READ,
                Text.of("turn.ask.way"),
                Choice.either(
                        Text.of("turn.answer.clockwise"),
                        Text.of("turn.answer.anticlockwise"),
                        isClockwise(moment.output()),
                        Text.of(
                                Math.abs(last("gap")) == 180 ? "turn.ask.way.tie" : "turn.ask.way.hint",
                                !moment.setup().isOn(TurnSettings.LONG_WAY))),
                Text.of("turn.ask.way.why", moment.input().to() - from(), last("gap"), isClockwise(moment.output())));
    }

    private Question heading() {
        double weight = last("weight");
        double turned = moment.output() - from();
        return new Question(
                Level.WORK_OUT,
                Text.of("turn.ask.heading", SumFormat.of(weight, 3)),
                NumberEntry.rounded(Rounding.heading(moment.output(), 1), 1, Text.of("turn.ask.heading.hint"))
                        .asAngle()
                        .slip(turned, Text.of("turn.ask.heading.turnOnly"))
                        .slip(from() - turned, Text.of("turn.ask.heading.sign"))
                        .slip(from() + last("gap"), Text.of("turn.ask.heading.whole"))
                        .slip(Numbers.lerp(from(), moment.input().to(), weight), Text.of("turn.ask.heading.long")),
                Text.of(
                        "turn.ask.heading.why",
                        Degrees.signed(last("gap")),
                        SumFormat.of(weight, 3),
                        Degrees.signed(turned),
                        Degrees.heading(from()),
                        Degrees.heading(moment.output())));
    }

    private Question reversal() {
        boolean clockwise = isClockwise(moment.output());
        Placement wanted = new Placement(
                Vec.polar(moment.input().to(), 1),
                PITCH,
                Vec.polar(from() + (clockwise ? -90 : 90), 1),
                place -> turnsBack(place.heading())
                        ? Optional.empty()
                        : Optional.of(Text.of("turn.ask.reverse.hint", clockwise)),
                (sketch, place) ->
                        sketch.arrow(Vec.ZERO, place, Style.line(Role.RESULT).dashed()));
        return new Question(
                        Level.REASON,
                        Text.of("turn.ask.reverse", clockwise),
                        wanted,
                        Text.of("turn.ask.reverse.why", clockwise))
                .revealing(told -> new TurnDiagram(moment, 1).facingOnly())
                .shadingRightPlaces();
    }

    /** The taught code itself judges the answer. */
    private boolean turnsBack(double wanted) {
        TurnInput input = moment.input();
        double heading = moment.calls()
                .answer(
                        TurnTopic.TOPIC,
                        new TurnInput(from(), wanted, input.rate(), input.frameRate(), input.smoothing()));
        return heading != from() && isClockwise(heading) != isClockwise(moment.output());
    }

    private boolean isClockwise(double heading) {
        return heading > from();
    }

    private double from() {
        return moment.input().from();
    }

    private double last(String name) {
        return moment.steps().get(moment.steps().size() - 1).values().number(name);
    }
}
