package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** The test of a circle against a turned rectangle, for a learner to write. */
public final class LaserExercise implements Exercise<LaserInput, BeamContact, LaserExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        BeamContact contact(Vec centre, double angle, double length, double width, Vec ship, double radius);
    }

    static final LaserExercise EXERCISE = new LaserExercise();

    private LaserExercise() {}

    @Override
    public Topic<LaserInput, BeamContact> topic() {
        return LaserTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(BeamContact.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("contact", "toLocal"));
    }

    @Override
    public BeamContact answer(Methods code, LaserInput input, Tracing tracing) {
        Beam beam = input.beam();
        return code.contact(beam.centre(), beam.angle(), beam.length(), beam.width(), input.player(), input.radius());
    }

    @Override
    public BeamContact noAnswer(LaserInput input) {
        return new BeamContact(Vec.ZERO, 0, false);
    }

    @Override
    public Optional<Judge<LaserInput, BeamContact, Methods>> judge() {
        return Optional.of(new LaserJudge());
    }
}
