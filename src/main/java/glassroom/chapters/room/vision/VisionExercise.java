package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Sight;
import glassroom.algo.room.Vision.Verdict;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** The enemy's look, for a learner to write. */
public final class VisionExercise implements Exercise<VisionInput, Sight, VisionExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        Sight look(Cone cone, Vec target, Grid walls, double cellSize);
    }

    static final VisionExercise EXERCISE = new VisionExercise();

    private VisionExercise() {}

    @Override
    public Topic<VisionInput, Sight> topic() {
        return VisionTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Cone.class, Sight.class, Verdict.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(
                new Rung("angle", List.of("angleOff"), List.of("look")),
                Rung.whole("look").giving("cells"));
    }

    @Override
    public Sight answer(Methods code, VisionInput input, Tracing tracing) {
        return code.look(input.cone(), input.target(), input.walls(), input.cellSize());
    }

    /** It sees nothing, and has no angle. The distance is true, since the states go by it. */
    @Override
    public Sight noAnswer(VisionInput input) {
        return new Sight(input.cone().eye().distanceTo(input.target()), Double.NaN, Verdict.RANGE);
    }

    @Override
    public Optional<Judge<VisionInput, Sight, Methods>> judge() {
        return Optional.of(new VisionJudge());
    }
}
