package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Motion;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each case is about one idea, so that a counterexample opens on the diagram of that idea. */
final class VectorsJudge implements Judge<VectorsInput, VectorsOutput, VectorsExercise.Methods> {
    private static final double SPEED = VectorsSettings.SPEED.initial();
    private static final Vec A = VectorsSettings.A.initial();
    private static final Vec B = VectorsSettings.B.initial();

    @Override
    public List<VectorsInput> edgeCases() {
        List<VectorsInput> cases = new ArrayList<>();
        for (Vec a : List.of(new Vec(1, 1), A, new Vec(-1, 0), new Vec(0, 1), new Vec(0.3, -0.4), Vec.ZERO)) {
            cases.add(new VectorsInput(a, B, SPEED, VectorIdea.LENGTH));
        }
        List<List<Vec>> pairs = List.of(
                List.of(A, B),
                List.of(B, A),
                List.of(B, new Vec(-4, -3)),
                List.of(A, A.perpendicular()),
                // The cosine between these rounds to just over 1.
                List.of(new Vec(-11, -20), new Vec(-5.5, -10)),
                List.of(A, A),
                List.of(A, A.times(-1)),
                List.of(new Vec(1, 0), new Vec(0, 1)),
                List.of(new Vec(0.3, -0.4), B),
                List.of(Vec.ZERO, B),
                List.of(A, Vec.ZERO),
                List.of(new Vec(-3, -4), Vec.ZERO),
                List.of(Vec.ZERO, Vec.ZERO));
        for (VectorIdea idea : List.of(VectorIdea.DIFFERENCE, VectorIdea.DOT, VectorIdea.CROSS)) {
            pairs.forEach(pair -> cases.add(new VectorsInput(pair.get(0), pair.get(1), SPEED, idea)));
        }
        return cases;
    }

    @Override
    public VectorsInput randomCase(SeededRandom random) {
        return new VectorsInput(vector(random), vector(random), random.nextInt(301), random.pick(VectorIdea.SINGLE));
    }

    /** As short as a nudge of a stick, or as long as a way across the room. */
    private static Vec vector(SeededRandom random) {
        double parts = random.pick(List.of(100.0, 10.0, 1.0));
        return new Vec(random.nextInt(-99, 100) / parts, random.nextInt(-99, 100) / parts);
    }

    /** No vector becomes zero, which has no arrow to look at. Those of the edge cases are simple as they are. */
    @Override
    public List<VectorsInput> simpler(VectorsInput input) {
        if (edgeCases().contains(input)) {
            return List.of();
        }
        Vec a = input.a();
        Vec b = input.b();
        VectorIdea idea = input.idea();
        return new Simpler<VectorsInput>()
                .also(input.speed() == SPEED ? List.of() : List.of(new VectorsInput(a, b, SPEED, idea)))
                .vector(a, rounder -> new VectorsInput(rounder, b, input.speed(), idea))
                .vector(b, rounder -> new VectorsInput(a, rounder, input.speed(), idea))
                .where(simpler -> !simpler.a().isZero() && !simpler.b().isZero());
    }

    @Override
    public Optional<Text> difference(VectorsInput input, VectorsOutput answer, VectorsOutput right) {
        return difference(input.idea(), answer, right);
    }

    /** What is wrong with one idea's part of an answer. */
    static Optional<Text> difference(VectorIdea idea, VectorsOutput answer, VectorsOutput right) {
        return switch (idea) {
            case LENGTH -> motion(answer.motion(), right.motion());
            case DIFFERENCE ->
                new Differences()
                        .number(name("distance"), answer.distance(), right.distance())
                        .first();
            case DOT ->
                new Differences()
                        .number(name("shadow"), answer.shadow(), right.shadow())
                        .first();
            case CROSS -> angle(answer.angle(), right.angle());
            case ALL ->
                VectorIdea.SINGLE.stream()
                        .flatMap(single -> difference(single, answer, right).stream())
                        .findFirst();
        };
    }

    private static Optional<Text> motion(Motion answer, Motion right) {
        return new Differences()
                .number(name("size"), answer.length(), right.length())
                .vector(name("unit"), answer.unit(), right.unit())
                .vector(name("limited"), answer.limited(), right.limited())
                .vector(name("velocity"), answer.velocity(), right.velocity())
                .first();
    }

    /** Half a turn may have either sign, but no other whole turns are let pass. */
    private static Optional<Text> angle(double answer, double right) {
        Differences differences = new Differences().angle(name("angle"), answer, right);
        return (Math.abs(answer) <= 180 ? differences : differences.number(name("angle"), answer, right)).first();
    }

    private static Text name(String part) {
        return Text.of("vectors.exercise.part." + part);
    }
}
