package glassroom.chapters.room.vectors;

import static glassroom.chapters.room.vectors.VectorsQuestions.hint;
import static glassroom.chapters.room.vectors.VectorsQuestions.on;
import static glassroom.chapters.room.vectors.VectorsQuestions.same;

import glassroom.algo.room.Vectors.Label;
import glassroom.chapters.room.figures.SumFormat;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Which way b − a points, how long it is, and what keeps it the same. */
record DifferenceQuestions(Moment<VectorsInput, VectorsOutput> moment) {
    List<Question> all() {
        if (moment.isAt(Label.PLACES)) {
            return VectorPlane.isSlanted(offset()) ? List.of(way(), distance()) : List.of(distance());
        }
        return moment.isAt(Label.DISTANCE) ? shifted().stream().toList() : List.of();
    }

    private Question way() {
        Quadrant way = Quadrant.of(offset());
        Quadrant back = Quadrant.of(offset().times(-1));
        List<Choice.Option> options = Quadrant.ALL.stream()
                .map(option -> Choice.Option.of(
                        option.name(),
                        option.equals(way),
                        Text.of(option.equals(back) ? "vectors.ask.backward" : "vectors.ask.way.hint")))
                .toList();
        return on(
                given(),
                new Question(
                        Level.READ,
                        Text.of("vectors.ask.way"),
                        new Choice(options),
                        Text.of("vectors.ask.way.why", SumFormat.of(a()), SumFormat.of(b()), way.right(), way.down())));
    }

    private Question distance() {
        VectorSums sums = new VectorSums(moment);
        Vec offset = offset();
        NumberEntry entry = NumberEntry.rounded(moment.output().distance(), 1, Text.of("vectors.ask.distance.hint"))
                .slip(Math.abs(offset.x()) + Math.abs(offset.y()), Text.of("vectors.ask.legs"))
                .slip(offset.dot(offset), Text.of("vectors.ask.distance.squared"))
                .slip(a().plus(b()).length(), Text.of("vectors.ask.distance.added"));
        VectorPlane answered = given();
        answered.triangle(a(), b(), Role.RESULT);
        way(answered);
        return new Question(
                        Level.WORK_OUT,
                        Text.of("vectors.ask.distance"),
                        entry,
                        Text.of("vectors.ask.distance.why", sums.difference(), sums.distance()))
                .on(given().picture(), answered.picture());
    }

    private Optional<Question> shifted() {
        // Across the arrow, so that the new one does not lie on the old.
        Vec shift = Quadrant.of(offset().perpendicular()).mirrored(new Vec(2, 1));
        Vec start = a().plus(shift);
        Vec right = b().plus(shift);
        VectorPlane plane = given(start, right).point("a′", start, Role.PRIMARY);
        way(plane);
        return VectorsQuestions.tip(start, b(), right, place -> whyNot(place.minus(start)))
                .map(tip -> on(
                        plane,
                        new Question(
                                Level.REASON,
                                Text.of("vectors.ask.shift"),
                                tip,
                                Text.of(
                                        "vectors.ask.shift.why",
                                        SumFormat.of(shift),
                                        SumFormat.of(right),
                                        SumFormat.of(offset())))));
    }

    private Optional<Text> whyNot(Vec newOffset) {
        if (same(newOffset, offset())) {
            return Optional.empty();
        }
        return hint(same(newOffset, offset().times(-1)) ? "backward" : "shift.hint");
    }

    private void way(VectorPlane plane) {
        Marks.arrowToKnob(plane.sketch, a(), b(), Style.line(Role.SECONDARY).width(3));
    }

    private VectorPlane given(Vec... inView) {
        return VectorPlane.holding(Box.holding(a(), b()), inView)
                .point("a", a(), Role.PRIMARY)
                .point("b", b(), Role.SECONDARY);
    }

    private Vec offset() {
        return b().minus(a());
    }

    private Vec a() {
        return moment.input().a();
    }

    private Vec b() {
        return moment.input().b();
    }
}
