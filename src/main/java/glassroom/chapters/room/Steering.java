package glassroom.chapters.room;

import static glassroom.chapters.room.RoomSettings.CELL_PX;

import glassroom.algo.room.Vectors;
import glassroom.chapters.room.turn.TurnInput;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.chapters.room.turn.TurnTopic;
import glassroom.chapters.room.vectors.VectorsSettings;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.lesson.Calls;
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
 * @param facing where it faces after turning
 *
 * @param rightFacing where it would now face with no pitfall
 * @param onScreens where it would now face at each of the frame rates, while its turning depends on them
 */
public record Steering(
        Vec way, double speed, Vec ahead, double offCourse, double facing, double rightFacing, List<Double> onScreens) {
    /** The paper that a way to the next cell fits on. */
    private static final double REACH_PX = 50;

    static Steering first(double facing) {
        return new Steering(Vec.ZERO, 0, Vec.polar(facing, CELL_PX), 0, facing, facing, List.of());
    }

    /** Turns in as many frames as a screen of the chosen rate shows during this tick. */
    Steering next(Vec newWay, double newSpeed, int tick, Setup setup, Calls calls) {
        Vec newAhead = Vec.polar(facing(), CELL_PX);
        double angle = Vectors.angleTo(newWay, newAhead, setup.silentProbe());
        int frameRate = setup.get(TurnSettings.FRAME_RATE);
        double rate = setup.get(RoomSettings.TURN_RATE);
        double wanted = newWay.heading();
        double turned = facing;
        double right = calls.isReference(TurnTopic.TOPIC) ? facing : rightFacing;
        for (int frame = 0; frame < frames(tick, frameRate) && Math.abs(angle) > 0; frame++) {
            turned = Angles.wrap(calls.run(TurnTopic.TOPIC, new TurnInput(turned, wanted, rate, frameRate)));
            right = Angles.wrap(Calls.reference(TurnTopic.TOPIC, new TurnInput(right, wanted, rate, frameRate)));
        }
        return new Steering(
                newWay, newSpeed, newAhead, angle, turned, right, turnOnScreens(newWay, tick, setup, calls));
    }

    private List<Double> turnOnScreens(Vec newWay, int tick, Setup setup, Calls calls) {
        if (!setup.isOn(TurnSettings.FIXED_WEIGHT)) {
            return List.of();
        }
        List<Double> facings = new ArrayList<>();
        for (int rate : TurnSettings.FRAME_RATES) {
            double onScreen = onScreens.isEmpty() ? facing : onScreens.get(facings.size());
            for (int frame = 0; frame < frames(tick, rate) && !newWay.isZero(); frame++) {
                TurnInput turn = new TurnInput(onScreen, newWay.heading(), setup.get(RoomSettings.TURN_RATE), rate);
                onScreen = Angles.wrap(calls.answer(TurnTopic.TOPIC, turn));
            }
            facings.add(onScreen);
        }
        return List.copyOf(facings);
    }

    private static int frames(int tick, int frameRate) {
        int phase = tick % Game.TICKS_PER_SECOND;
        return (phase + 1) * frameRate / Game.TICKS_PER_SECOND - phase * frameRate / Game.TICKS_PER_SECOND;
    }

    /** This tick's move, which never overshoots. The pitfalls of reading keys are the player's alone. */
    Vec step() {
        return Vectors.move(way, speed, Probe.SILENT)
                .velocity()
                .times(Game.TICK_SECONDS)
                .limited(way.length());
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
