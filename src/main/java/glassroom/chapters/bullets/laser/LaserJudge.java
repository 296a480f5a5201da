package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges the verdict, the ship's place in the laser's frame, and its distance. */
final class LaserJudge implements Judge<LaserInput, BeamContact, LaserExercise.Methods> {
    private static final Topic<LaserInput, BeamContact> LASER = LaserTopic.TOPIC;

    /** A case is fair if the ship is at least this many pixels from just touching. */
    private static final double MARGIN = 0.1;

    @Override
    public List<LaserInput> edgeCases() {
        return List.of(
                // Level: beside it, on it, past its end, inside it and off its corner.
                atTheOrigin(0, 20, 40),
                atTheOrigin(0, 20, -20),
                atTheOrigin(0, -80, 0),
                atTheOrigin(0, 20, 0),
                atTheOrigin(0, 66, 26),
                atTheOrigin(90, 0, 40),
                atTheOrigin(180, 20, 40),
                atTheOrigin(-90, 40, 20),
                atTheOrigin(405, 40, 20),
                // Just touching, which is exact only when it is level: at a side, an end and a corner.
                atTheOrigin(0, 0, 30),
                atTheOrigin(0, 70, 0),
                atTheOrigin(0, 62, 26));
    }

    private static LaserInput atTheOrigin(double angle, double shipX, double shipY) {
        return new LaserInput(new Beam(Vec.ZERO, angle, 100, 20), new Vec(shipX, shipY), 20);
    }

    @Override
    public LaserInput randomCase(SeededRandom random) {
        return Stream.generate(() -> anyCase(random))
                .filter(this::isFair)
                .findFirst()
                .orElseThrow();
    }

    private static LaserInput anyCase(SeededRandom random) {
        Vec centre = new Vec(random.nextInt(-40, 41), random.nextInt(-40, 41));
        Beam beam = new Beam(centre, random.nextInt(-360, 361), random.nextInt(40, 121), random.nextInt(6, 41));
        Vec ship = beam.toWorld(new Vec(random.nextInt(-80, 81), random.nextInt(-45, 46)));
        return new LaserInput(beam, ship.snapped(1), random.nextInt(8, 50) / 2.0);
    }

    /** Each keeps the verdict, so that a wrong one is not traded for a wrong number. */
    @Override
    public List<LaserInput> simpler(LaserInput input) {
        Beam beam = input.beam();
        Vec ship = input.player();
        double radius = input.radius();
        boolean hit = Calls.reference(LASER, input).hit();
        return new Simpler<LaserInput>()
                .vector(
                        beam.centre(),
                        centre -> new LaserInput(
                                beam.placed(centre, beam.angle()), ship.plus(centre.minus(beam.centre())), radius))
                .number(beam.angle(), angle -> new LaserInput(beam.placed(beam.centre(), angle), ship, radius))
                .number(
                        beam.length(),
                        length -> new LaserInput(
                                new Beam(beam.centre(), beam.angle(), length, beam.width()), ship, radius))
                .number(
                        beam.width(),
                        width -> new LaserInput(
                                new Beam(beam.centre(), beam.angle(), beam.length(), width), ship, radius))
                .vector(ship, place -> new LaserInput(beam, place, radius))
                .number(radius, rounder -> new LaserInput(beam, ship, rounder))
                .where(other -> isFair(other) && Calls.reference(LASER, other).hit() == hit);
    }

    private boolean isFair(LaserInput input) {
        return input.beam().length() > 0
                && input.beam().width() > 0
                && input.radius() > 0
                && Math.abs(Calls.reference(LASER, input).distance() - input.radius()) >= MARGIN;
    }

    @Override
    public Optional<Text> difference(LaserInput input, BeamContact answer, BeamContact right) {
        return new Differences()
                .require(answer.hit() == right.hit(), () -> LASER.text("exercise.verdict", answer.hit()))
                .vector(LASER.text("exercise.local"), answer.local(), right.local())
                .number(LASER.text("exercise.distance"), answer.distance(), right.distance())
                .first();
    }
}
