package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors;
import glassroom.algo.room.Vectors.Label;
import glassroom.lesson.quiz.Question;
import glassroom.math.Vec;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What to predict before each deciding step. */
final class VectorsQuestions {
    private static final List<String> SIGNS = List.of("negative", "zero", "positive");

    private VectorsQuestions() {}

    static Optional<Question> before(Step next, VectorsInput input, VectorsOutput output) {
        Vec a = input.a();
        Vec b = input.b();
        if (next.is(Label.NORMALIZE) && a.length() != 0) {
            return Optional.of(unit(a, output.motion()));
        } else if (next.is(Label.DIFFERENCE)) {
            return Optional.of(pick(
                    Text.of("vectors.ask.difference"),
                    b.minus(a),
                    Stream.of(a.minus(b), a.plus(b)),
                    Text.of("vectors.ask.difference.why", SumFormat.of(b), SumFormat.of(a), SumFormat.of(b.minus(a)))));
        } else if (next.is(Label.DOT)) {
            return Optional.of(sign("dot", a.dot(b)));
        }
        return next.is(Label.CROSS) ? Optional.of(sign("cross", a.cross(b))) : Optional.empty();
    }

    /** What the sign of a dot or cross product says about the two vectors. */
    static Text meaning(String product, double value) {
        return Text.of("vectors.sign." + product + "." + signOf(value));
    }

    private static Question unit(Vec a, Vectors.Motion motion) {
        Vec bySum = a.times(1 / (Math.abs(a.x()) + Math.abs(a.y())));
        Vec bySigns = new Vec(Math.signum(a.x()), Math.signum(a.y()));
        Text why = Text.of("vectors.ask.unit.why", SumFormat.of(a), motion.length(), motion.unit());
        return pick(
                Text.of("vectors.ask.unit"),
                motion.unit(),
                Stream.of(bySum, bySigns, motion.unit().perpendicular()),
                why);
    }

    /** Sorted as they are written, so that the right one has no fixed place. */
    private static Question pick(Text prompt, Vec right, Stream<Vec> slips, Text why) {
        return new Question(
                prompt,
                Stream.concat(Stream.of(right), slips)
                        .map(SumFormat::of)
                        .distinct()
                        .sorted()
                        .map(written -> new Question.Answer(
                                Text.plain(written), null, written.equals(SumFormat.of(right)), why))
                        .toList());
    }

    private static Question sign(String product, double value) {
        Text why = Text.of("vectors.ask.sign.why", value, meaning(product, value));
        return new Question(
                Text.of("vectors.ask." + product),
                SIGNS.stream()
                        .map(sign -> new Question.Answer(
                                Text.of("vectors.answer." + sign), null, sign.equals(signOf(value)), why))
                        .toList());
    }

    private static String signOf(double value) {
        return SIGNS.get((int) Math.signum(value) + 1);
    }
}
