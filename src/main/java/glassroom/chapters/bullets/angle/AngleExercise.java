package glassroom.chapters.bullets.angle;

import glassroom.algo.bullets.LaunchedShot;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A bullet's launch, for a learner to write. */
public final class AngleExercise
        implements Exercise<AngleInput, LaunchedShot, AngleExercise.Methods>,
                Judge<AngleInput, LaunchedShot, AngleExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        LaunchedShot launch(double degrees, double speed);
    }

    static final AngleExercise EXERCISE = new AngleExercise();

    private AngleExercise() {}

    @Override
    public Topic<AngleInput, LaunchedShot> topic() {
        return AngleTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(LaunchedShot.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("launch"));
    }

    @Override
    public LaunchedShot answer(Methods code, AngleInput input, Tracing tracing) {
        return code.launch(input.degrees(), input.speed());
    }

    @Override
    public LaunchedShot noAnswer(AngleInput input) {
        return new LaunchedShot(0, 0, 0, Vec.ZERO);
    }

    @Override
    public Optional<Judge<AngleInput, LaunchedShot, Methods>> judge() {
        return Optional.of(this);
    }

    /** Slanted ones come first, because they make the clearest diagram. */
    @Override
    public List<AngleInput> edgeCases() {
        List<AngleInput> cases = new ArrayList<>();
        for (int degrees : List.of(30, 120, 210, 300, 0, 90, 180, 270, 360, -60, 390)) {
            cases.add(new AngleInput(degrees, 2));
        }
        cases.addAll(List.of(new AngleInput(22.5, 2.5), new AngleInput(30, 0), new AngleInput(30, -2)));
        return cases;
    }

    @Override
    public AngleInput randomCase(SeededRandom random) {
        return new AngleInput(random.nextInt(-2880, 2881) / 4.0, random.nextInt(1, 101) / 10.0);
    }

    @Override
    public List<AngleInput> simpler(AngleInput input) {
        return new Simpler<AngleInput>()
                .number(input.degrees(), degrees -> new AngleInput(degrees, input.speed()))
                .number(input.speed(), speed -> new AngleInput(input.degrees(), speed))
                .where(other -> other.speed() != 0 && other.degrees() % 90 != 0);
    }

    @Override
    public Optional<Text> difference(AngleInput input, LaunchedShot answer, LaunchedShot right) {
        return new Differences()
                .number(topic().text("exercise.radians"), answer.radians(), right.radians())
                .number(topic().text("exercise.cos"), answer.cos(), right.cos())
                .number(topic().text("exercise.sin"), answer.sin(), right.sin())
                .vector(topic().text("exercise.velocity"), answer.velocity(), right.velocity())
                .first();
    }
}
