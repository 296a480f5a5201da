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
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sign and the value of the dot or the cross product, and where b must go to change or to keep it. */
record ProductQuestions(Moment<VectorsInput, VectorsOutput> moment) {
    List<Question> all() {
        if (moment.isAt(Label.PAIR)) {
            return List.of(sign(Label.DOT, a().dot(b())), dot());
        } else if (moment.isAt(Label.SIDES)) {
            return List.of(sign(Label.CROSS, a().cross(b())), cross());
        } else if (moment.isAt(Label.SHADOW)) {
            return otherShadow().stream().toList();
        }
        return moment.isAt(Label.ANGLE, Label.ACOS) ? sameArea().stream().toList() : List.of();
    }

    /** Its explanation leaves the value out, because that is asked next. */
    private Question sign(Label product, double value) {
        Sign sign = Sign.of(value);
        String key = "vectors.ask." + Step.id(product) + ".sign";
        List<Choice.Option> options = Stream.of(Sign.values())
                .map(option -> Choice.Option.of(
                        Text.of("vectors.answer." + Names.of(option)),
                        option == sign,
                        Text.of(key + "." + Names.of(option))))
                .toList();
        Text why = Text.of(
                "vectors.ask.sign.why", Math.abs(Angles.wrap(b().heading() - a().heading())), sign.meaning(product));
        return on(given(), new Question(Level.READ, Text.of(key), new Choice(options), why));
    }

    private Question dot() {
        double xs = a().x() * b().x();
        double ys = a().y() * b().y();
        NumberEntry entry = entry(a().dot(b()), Text.of("vectors.ask.dot.hint"))
                .slip(Math.abs(xs) + Math.abs(ys), Text.of("vectors.ask.minus"))
                .slip(xs - ys, Text.of("vectors.ask.dot.subtracted"))
                .slip(a().x() * a().y() + b().x() * b().y(), Text.of("vectors.ask.dot.pairs"))
                .slip(a().cross(b()), Text.of("vectors.ask.dot.pairs"));
        return on(
                given(), new Question(Level.WORK_OUT, Text.of("vectors.ask.dot"), entry, new VectorSums(moment).dot()));
    }

    private Question cross() {
        NumberEntry entry = entry(a().cross(b()), Text.of("vectors.ask.cross.hint"))
                .slip(b().cross(a()), Text.of("vectors.ask.cross.swapped"))
                .slip(a().x() * b().y() + a().y() * b().x(), Text.of("vectors.ask.cross.added"))
                .slip(a().dot(b()), Text.of("vectors.ask.cross.dot"));
        return on(
                given(),
                new Question(Level.WORK_OUT, Text.of("vectors.ask.cross"), entry, new VectorSums(moment).cross()));
    }

    private static NumberEntry entry(double right, Text hint) {
        return right == Numbers.rint(right)
                ? NumberEntry.whole((long) right, hint)
                : NumberEntry.rounded(right, 1, hint);
    }

    /** To make the dot product zero, or negative if it is zero now. */
    private Optional<Question> otherShadow() {
        boolean toZero = Sign.of(a().dot(b())) != Sign.ZERO;
        Vec right = toZero ? a().perpendicular() : a().times(-1);
        Sign wanted = toZero ? Sign.ZERO : Sign.NEGATIVE;
        return VectorsQuestions.tip(Vec.ZERO, b(), right, place -> whyNotShadow(place, wanted))
                .map(tip -> on(
                        given(right, right.times(-1)),
                        new Question(
                                Level.REASON,
                                Text.of("vectors.ask.shadow", toZero),
                                tip,
                                Text.of(
                                        "vectors.ask.shadow.why",
                                        toZero,
                                        SumFormat.of(right),
                                        SumFormat.of(a().dot(right))))));
    }

    /** The taught code itself judges the answer. */
    private Optional<Text> whyNotShadow(Vec place, Sign wanted) {
        Sign sign = Sign.of(moment.calls()
                .answer(VectorsTopic.TOPIC, new VectorsInput(a(), place, 0))
                .shadow());
        if (place.isZero()) {
            return hint("zero");
        }
        return sign == wanted ? Optional.empty() : hint("shadow." + Names.of(sign));
    }

    private Optional<Question> sameArea() {
        Vec right = b().minus(a()).isZero() ? b().plus(a()) : b().minus(a());
        VectorPlane plane = given(right, a().plus(b()));
        plane.sketch.polygon(List.of(Vec.ZERO, a(), a().plus(b()), b()), Style.tint(Role.COOL, 0.2));
        return VectorsQuestions.tip(Vec.ZERO, b(), right, this::whyNotArea)
                .map(tip -> on(
                        plane,
                        new Question(
                                Level.REASON,
                                Text.of("vectors.ask.area", SumFormat.of(a().cross(b()))),
                                tip,
                                Text.of("vectors.ask.area.why", SumFormat.of(right), SumFormat.of(a().cross(b()))))));
    }

    private Optional<Text> whyNotArea(Vec place) {
        double cross = a().cross(b());
        if (same(place, b())) {
            return hint("unmoved");
        } else if (place.isZero()) {
            return hint("zero");
        } else if (Sign.of(a().cross(place) - cross) == Sign.ZERO) {
            return Optional.empty();
        }
        return hint(cross * a().cross(place) < 0 ? "area.side" : "area.height");
    }

    private VectorPlane given(Vec... inView) {
        return VectorPlane.holding(Box.holding(a(), b()), inView)
                .arrow("a", a(), Role.PRIMARY)
                .arrow("b", b(), Role.SECONDARY);
    }

    private Vec a() {
        return moment.input().a();
    }

    private Vec b() {
        return moment.input().b();
    }
}
