package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.chapters.bullets.diagram.Reversal;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.math.Numbers;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Whether they touch, each length of the working, and where the ship would have to be for the other outcome. */
record HitQuestions(Moment<HitInput, OptionalDouble> moment) {
    private static final Topic<?, ?> HIT = HitTopic.TOPIC;

    /** The legs of right triangles with whole sides, as side and back. */
    private static final List<Vec> LEGS =
            List.of(new Vec(5, 12), new Vec(6, 8), new Vec(8, 6), new Vec(9, 12), new Vec(12, 9), new Vec(8, 15));

    /** A bullet that flies along the grid, so that every length is whole. One in four stands still near the ship. */
    static HitInput problem(SeededRandom random) {
        Vec legs = random.pick(LEGS);
        double reach = legs.length();
        double radius = 3 + random.nextInt(3);
        double turn = 90 * random.nextInt(4);
        int flip = random.nextBoolean() ? 1 : -1;
        Vec bullet =
                new Vec(-20 - 5 * random.nextInt(3), random.nextInt(5) < 2 ? reach + 2 + random.nextInt(3) : legs.x());
        Vec move = new Vec(40 + 10 * random.nextInt(2), 0);
        if (random.nextInt(4) == 0) {
            int off = random.nextBoolean() ? 1 : -1;
            bullet = legs.plus(off, off * (1 + random.nextInt(2)));
            move = Vec.ZERO;
        }
        bullet = new Vec(bullet.x(), flip * bullet.y());
        return new HitInput(
                bullet.rotated(turn).snapped(1), radius, move.rotated(turn).snapped(1), Vec.ZERO, reach - radius);
    }

    List<Question> all() {
        if (moment.isLast()) {
            return moment.ghost().isEmpty() ? reversal().stream().toList() : List.of();
        } else if (moment.isAt(Label.OFFSET)) {
            return List.of(squared());
        } else if (moment.isAt(Label.SQUARE)
                && (moment.input().move().isZero() || moment.next().values().flag("touching"))) {
            return List.of(touching());
        } else if (moment.isAt(Label.SIDE)) {
            return moment.next().is(Label.BACK) ? List.of(course(), back()) : List.of(course());
        }
        return moment.isAt(Label.BACK) ? List.of(time()) : List.of();
    }

    private Question touching() {
        boolean touching = moment.next().values().flag("touching");
        return new Question(
                Level.READ,
                HIT.text("ask.touch"),
                Choice.either(
                        HIT.text("answer.touching"), HIT.text("answer.apart"), touching, HIT.text("ask.touch.hint")),
                HIT.narrate(moment.next()));
    }

    private Question course() {
        boolean enters = moment.next().is(Label.BACK);
        Text reach = Figures.of(Math.sqrt(moment.next().values().number("limit")));
        return new Question(
                        Level.READ,
                        HIT.text("ask.course"),
                        Choice.either(
                                HIT.text("answer.onCourse"),
                                HIT.text("answer.wide"),
                                enters,
                                HIT.text("ask.course.hint", enters)),
                        HIT.text(
                                "ask.course.why",
                                Figures.of(moment.step().values().number("side")),
                                reach,
                                enters))
                .hiding(told -> new HitDiagram(moment, 1).withoutBand());
    }

    /** It is judged on the figures that the picture shows, since squaring makes much of their rounding. */
    private Question squared() {
        Values values = moment.step().values();
        Vec legs = new Vec(Figures.shown(values.number("dx")), Figures.shown(values.number("dy")));
        double squared = legs.dot(legs);
        double sum = Math.abs(legs.x()) + Math.abs(legs.y());
        double signed = legs.x() * Math.abs(legs.x()) + legs.y() * Math.abs(legs.y());
        Text hint = HIT.text("ask.squared.hint");
        NumberEntry entry = legs.equals(legs.snapped(1))
                ? NumberEntry.whole(Numbers.round(squared), hint)
                : NumberEntry.rounded(squared, 0, hint);
        return new Question(
                Level.WORK_OUT,
                HIT.text("ask.squared"),
                entry.slip(legs.length(), HIT.text("ask.squared.root"))
                        .slip(signed, HIT.text("ask.squared.sign"))
                        .slip(sum * sum, HIT.text("ask.squared.sum")),
                HIT.text("step.square", HitCard.squareSum(values.and("squared", squared))));
    }

    private Question back() {
        Values next = moment.next().values();
        double side = next.number("side");
        double limit = next.number("limit");
        double back = next.number("back");
        double reach = Math.sqrt(limit);
        double fromShown = Math.sqrt(
                Math.max(0, Figures.shown(reach) * Figures.shown(reach) - Figures.shown(side) * Figures.shown(side)));
        // Near a graze, the rounding of the figures moves the root by more than its last digit.
        NumberEntry entry =
                new NumberEntry(back, 1, 0.1 + Math.abs(fromShown - back), false, List.of(), HIT.text("ask.back.hint"));
        return new Question(
                Level.WORK_OUT,
                HIT.text("ask.back"),
                entry.slip(reach - side, HIT.text("ask.back.plain"))
                        .slip(Math.sqrt(limit + side * side), HIT.text("ask.back.added"))
                        .slip(back * back, HIT.text("ask.back.root")),
                HIT.narrate(moment.next()));
    }

    private Question time() {
        Values next = moment.next().values();
        double along = next.number("along");
        double back = next.number("back");
        double length = next.number("length");
        double time = next.number("time");
        double fromShown = (Figures.shown(along) - Figures.shown(back)) / Math.max(0.1, Figures.shown(length));
        NumberEntry entry = new NumberEntry(
                time, 2, 0.01 + Math.abs(fromShown - time), false, List.of(), HIT.text("ask.time.hint"));
        return new Question(
                Level.WORK_OUT,
                HIT.text("ask.time", Figures.of(along), Figures.of(length)),
                entry.slip(along / length, HIT.text("ask.time.closest"))
                        .slip((along + back) / length, HIT.text("ask.time.exit"))
                        .slip(along - back, HIT.text("ask.time.distance")),
                HIT.narrate(moment.next()));
    }

    private Optional<Question> reversal() {
        HitInput input = moment.input();
        Vec passing = input.a()
                .plus(input.closest().minus(input.a()).limited(input.move().length()));
        double toShip = input.b().minus(passing).heading();
        double abeam = input.move().heading() + 90;
        Reversal.Test test = (ship, growth) -> moment.calls()
                .answer(HitTopic.TOPIC, new HitInput(input.a(), input.ra(), input.move(), ship, input.rb() + growth))
                .isPresent();
        return new Reversal(HIT, HitSettings.FRAMING.view(moment.setup()), input.b(), input.reach(), test)
                .question(
                        distance -> Stream.of(toShip, abeam, abeam + 180, abeam + 90, abeam - 90)
                                .map(heading -> passing.plus(Vec.polar(heading, distance))),
                        HIT.text("ask.reverse.sizes", Figures.of(input.ra()), Figures.of(input.rb())))
                .map(question -> question.revealing(told -> new HitDiagram(moment, 1).beforeMove())
                        .shadingRightPlaces());
    }
}
