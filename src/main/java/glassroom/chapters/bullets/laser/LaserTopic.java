package glassroom.chapters.bullets.laser;

import static glassroom.chapters.bullets.laser.LaserSettings.ANGLE;
import static glassroom.chapters.bullets.laser.LaserSettings.CENTRE;
import static glassroom.chapters.bullets.laser.LaserSettings.LASER;
import static glassroom.chapters.bullets.laser.LaserSettings.PLAYER;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit;
import glassroom.lesson.Algorithm;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.ShortTopic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;

/** Whether a circle touches a turned rectangle. */
public final class LaserTopic implements ShortTopic<LaserInput, BeamContact> {
    public static final LaserTopic TOPIC = new LaserTopic();

    private LaserTopic() {}

    @Override
    public String id() {
        return LASER;
    }

    @Override
    public List<Setting<?>> settings() {
        return LaserSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(LaserSettings.BOX_CORNERS, LaserSettings.UPRIGHT_BOX);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("beside", ""),
                new Example("touching", "player=-14,37"),
                new Example("corner", "angle=-20 length=80 width=30 radius=20 player=64,11"),
                new Example("inside", "player=22,-10"),
                new Example("steep", "angle=-70 player=42,14"),
                new Example("upright", "angle=90 player=-24,30"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(Excerpt.of(LaserHit.class, "contact"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "player",
                Role.PRIMARY,
                "radius",
                Role.PRIMARY,
                "local",
                Role.PRIMARY,
                "axis",
                Role.SECONDARY,
                "along",
                Role.GOOD,
                "across",
                Role.COOL,
                "nearest",
                Role.RESULT,
                "distance",
                Role.RESULT);
    }

    @Override
    public Algorithm<LaserInput, BeamContact> algorithm() {
        return (input, probe) -> {
            Beam beam = input.beam();
            return LaserHit.contact(
                    beam.centre(), beam.angle(), beam.length(), beam.width(), input.player(), input.radius(), probe);
        };
    }

    @Override
    public LaserInput input(Setup setup) {
        return LaserSettings.read(setup);
    }

    @Override
    public Setup setup(LaserInput input) {
        return LaserSettings.write(input);
    }

    @Override
    public Values fields(LaserInput input, BeamContact contact) {
        return Values.of("along", contact.local().x())
                .and("across", contact.local().y())
                .and("distance", contact.distance())
                .and("hit", contact.hit());
    }

    @Override
    public Text summary(LaserInput input, BeamContact contact) {
        return new Text.Message("laser.result", fields(input, contact).asMap());
    }

    @Override
    public Picture picture(Moment<LaserInput, BeamContact> moment, double progress) {
        return new LaserDiagram(moment, progress).draw();
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return setup;
        }
        return LaserSettings.FRAMING.drag(setup, drag.to(), to -> switch (drag.handle()) {
            case "player" -> setup.with(PLAYER, to);
            case "centre" -> setup.with(CENTRE, to);
            default ->
                setup.with(ANGLE, Types.ANGLE.snap(to.minus(setup.get(CENTRE)).heading()));
        });
    }

    /** Asked before the distance is shown, which would give the answer away. */
    @Override
    public List<Question> questions(Moment<LaserInput, BeamContact> moment) {
        return List.of();
    }

    /** A player near the edge of the hit region, beside the beam or off a corner. */
    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Beam beam = new Beam(
                Vec.ZERO, 5 * random.nextInt(72) - 175, 80 + 10 * random.nextInt(4), 20 + 2 * random.nextInt(6));
        double radius = 10 + random.nextInt(8);
        Vec far = Vec.polar(random.nextInt(360), 0.7 * beam.length());
        Vec edge = beam.box().nearest(far);
        Vec local = edge.plus(far.minus(edge).normalized().times(radius * (0.75 + 0.5 * random.nextDouble())));
        return setup(new LaserInput(beam, beam.toWorld(local).snapped(1), radius));
    }
}
