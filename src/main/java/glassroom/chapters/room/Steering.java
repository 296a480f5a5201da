package glassroom.chapters.room;

import static glassroom.chapters.room.RoomSettings.CELL_PX;

import glassroom.algo.room.Turn;
import glassroom.algo.room.Vectors;
import glassroom.chapters.room.turn.Swing;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.chapters.room.turn.TurnTopic;
import glassroom.chapters.room.vectors.VectorsSettings;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/**
 * How the enemy last steered.
 *
 * @param way from it to its waypoint, or to the player that it stands and watches
 * @param ahead its facing as an arrow one cell long
 * @param offCourse the angle between those two, which a pitfall can make NaN
 * @param turn the latest frame of turning
 * @param rightFacing where it would now face with no pitfall
 * @param onScreens where it would now face at each of the frame rates, while its turning depends on them
 */
public record Steering(
        Vec way, double speed, Vec ahead, double offCourse, Swing turn, double rightFacing, List<Double> onScreens) {
    /** The paper that a way to the next cell fits on. */
    private static final double REACH_PX = 50;

    static Steering first(double facing) {
        return new Steering(
                Vec.ZERO, 0, Vec.polar(facing, CELL_PX), 0, new Swing(facing, facing, facing), facing, List.of());
    }

    /** Turns in as many frames as a screen of the chosen rate shows during this tick. */
    Steering next(Vec newWay, double newSpeed, int tick, Setup setup) {
        Vec newAhead = Vec.polar(facing(), CELL_PX);
        double angle = Vectors.angleTo(newWay, newAhead, setup.silentProbe());
        int frameRate = setup.get(TurnSettings.FRAME_RATE);
        Turn rule = new Turn(setup.get(RoomSettings.TURN_RATE));
        double wanted = newWay.heading();
        boolean sound = TurnTopic.TOPIC.pitfalls().stream().noneMatch(setup::isOn);
        Swing swing = turn;
        double right = sound ? facing() : rightFacing;
        for (int frame = 0; frame < frames(tick, frameRate) && Math.abs(angle) > 0; frame++) {
            double from = Angles.wrap(swing.heading());
            swing = new Swing(from, wanted, rule.toward(from, wanted, 1.0 / frameRate, setup.silentProbe()));
            right = Angles.wrap(rule.toward(right, wanted, 1.0 / frameRate, Probe.SILENT));
        }
        return new Steering(newWay, newSpeed, newAhead, angle, swing, right, turnOnScreens(rule, newWay, tick, setup));
    }

    private List<Double> turnOnScreens(Turn rule, Vec newWay, int tick, Setup setup) {
        if (!setup.isOn(TurnSettings.FIXED_WEIGHT)) {
            return List.of();
        }
        List<Double> facings = new ArrayList<>();
        for (int rate : TurnSettings.FRAME_RATES) {
            double facing = onScreens.isEmpty() ? facing() : onScreens.get(facings.size());
            for (int frame = 0; frame < frames(tick, rate) && !newWay.isZero(); frame++) {
                facing = Angles.wrap(rule.toward(facing, newWay.heading(), 1.0 / rate, setup.silentProbe()));
            }
            facings.add(facing);
        }
        return List.copyOf(facings);
    }

    private static int frames(int tick, int frameRate) {
        int phase = tick % Game.TICKS_PER_SECOND;
        return (phase + 1) * frameRate / Game.TICKS_PER_SECOND - phase * frameRate / Game.TICKS_PER_SECOND;
    }

    double facing() {
        return Angles.wrap(turn.heading());
    }

    /** This tick's move, which never overshoots. The pitfalls of reading keys are the player's alone. */
    Vec step() {
        return Vectors.move(way, speed, Probe.SILENT)
                .velocity()
                .times(Game.TICK_SECONDS)
                .limited(way.length());
    }

    Setup turnCall(Setup room) {
        return Setup.DEFAULTS
                .takingPitfalls(TurnTopic.TOPIC.pitfalls(), room)
                .taking(List.of(TurnSettings.FRAME_RATE), room)
                .with(TurnSettings.FROM, turn.from())
                .with(TurnSettings.TO, turn.to())
                .with(TurnSettings.WEIGHT, room.get(RoomSettings.TURN_RATE) * Game.TICK_SECONDS);
    }

    /** The player's keys while any is held or one of their pitfalls is on, and else the enemy's way. */
    Setup vectorsCall(Vec keys, Setup room) {
        Setup inputs = Setup.DEFAULTS.takingPitfalls(VectorsTopic.TOPIC.pitfalls(), room);
        if (!keys.isZero() || room.isOn(VectorsSettings.RAW_DIAGONAL) || room.isOn(VectorsSettings.DIVIDE_BY_ZERO)) {
            return inputs.with(VectorsSettings.SOURCE, VectorsSettings.Source.PLAYER)
                    .with(VectorsSettings.A, keys)
                    .with(VectorsSettings.B, way.normalized())
                    .with(VectorsSettings.SPEED, room.get(RoomSettings.PLAYER_SPEED));
        }
        return inputs.with(VectorsSettings.SOURCE, VectorsSettings.Source.ENEMY)
                .with(VectorsSettings.A, way)
                .with(VectorsSettings.B, ahead)
                .with(VectorsSettings.SPEED, speed)
                .with(VectorsSettings.REACH, REACH_PX);
    }
}
