package glassroom.chapters.rain.mask;

import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turning a mask, for a learner to write. */
public final class MaskExercise
        implements Exercise<MaskInput, MaskOutput, MaskExercise.Methods>,
                Judge<MaskInput, MaskOutput, MaskExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        int turned(int mask, int turns);
    }

    static final MaskExercise EXERCISE = new MaskExercise();

    private MaskExercise() {}

    @Override
    public Topic<MaskInput, MaskOutput> topic() {
        return MaskTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("turned"));
    }

    @Override
    public MaskOutput answer(Methods code, MaskInput input, Tracing tracing) {
        int unturned = input.kind().mask();
        int before = input.from() == 0 ? unturned : tracing.muted(() -> code.turned(unturned, input.from()));
        return new MaskOutput(before, code.turned(before, input.turns()));
    }

    @Override
    public MaskOutput noAnswer(MaskInput input) {
        return new MaskOutput(input.kind().mask(), input.kind().mask());
    }

    @Override
    public Optional<Judge<MaskInput, MaskOutput, Methods>> judge() {
        return Optional.of(this);
    }

    @Override
    public List<MaskInput> edgeCases() {
        List<MaskInput> cases = new ArrayList<>();
        for (int turns : List.of(1, 2, 3, 4, 0, 5, -1, -4, -5, 1001, -1001)) {
            for (TileKind kind : TileKind.values()) {
                cases.add(new MaskInput(kind, 0, turns));
            }
        }
        return cases;
    }

    @Override
    public MaskInput randomCase(SeededRandom random) {
        return new MaskInput(random.pick(List.of(TileKind.values())), random.nextInt(4), random.nextInt(-40, 41));
    }

    @Override
    public List<MaskInput> simpler(MaskInput input) {
        return new Simpler<MaskInput>()
                .whole(input.from(), from -> new MaskInput(input.kind(), from, input.turns()))
                .whole(input.turns(), turns -> new MaskInput(input.kind(), input.from(), turns))
                .all();
    }

    @Override
    public Optional<Text> difference(MaskInput input, MaskOutput answer, MaskOutput right) {
        return new Differences()
                .exact(
                        topic().text("exercise.before"),
                        MaskBits.binary(answer.before()),
                        MaskBits.binary(right.before()))
                .exact(topic().text("exercise.after"), MaskBits.binary(answer.after()), MaskBits.binary(right.after()))
                .first();
    }
}
