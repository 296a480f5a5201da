package glassroom.chapters.room.game;

import static glassroom.chapters.room.game.RoomSettings.CELL_PX;

import glassroom.algo.room.Smoothing;
import glassroom.chapters.room.turn.TurnExercise;
import glassroom.chapters.room.turn.TurnInput;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.chapters.room.turn.TurnTopic;
import glassroom.chapters.room.vectors.VectorsInput;
import glassroom.chapters.room.vectors.VectorsOutput;
import glassroom.chapters.room.vectors.VectorsSettings;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.List;

/**
 * How the enemy last steered.
 *
 * @param course the vectors call on its way (to its waypoint, or to the player that it watches) and its facing
 * @param facing where it faces after turning
 * @param rightFacing where it would now face with the right code
 * @param atFrameRates where it would now face at each of the frame rates, while those are compared
 */
public record EnemySteering(
        Call<VectorsInput, VectorsOutput> course, double facing, double rightFacing, List<Double> atFrameRates) {
    /** The diagram of a course says whose it is, and reaches far enough for the way to the next cell. */
    private static final Setup COURSE_VIEW = Setup.DEFAULTS
            .with(VectorsSettings.SOURCE, VectorsSettings.Source.ENEMY)
            .with(VectorsSettings.REACH, 50.0);

    /** Standing still. */
    static EnemySteering first(double facing, RoomRules rules, Calls calls) {
        calls.run(
                TurnTopic.TOPIC, new TurnInput(facing, facing, rules.turnRate(), rules.frameRate(), rules.smoothing()));
        return new EnemySteering(course(Vec.ZERO, facing, 0, calls), facing, facing, List.of());
    }

    private static Call<VectorsInput, VectorsOutput> course(Vec way, double facing, double speed, Calls calls) {
        Call<VectorsInput, VectorsOutput> call =
                calls.make(VectorsTopic.TOPIC, new VectorsInput(way, Vec.polar(facing, CELL_PX), speed));
        Setup context = COURSE_VIEW.takingPitfalls(VectorsTopic.TOPIC.pitfalls(), call.context());
        return new Call<>(call.topic(), call.input(), call.output(), context);
    }

    public VectorsOutput answer() {
        return course.output();
    }

    public Vec way() {
        return course.input().a();
    }

    /** Turns in as many frames as a screen of the chosen rate shows during this tick. */
    EnemySteering next(Vec way, double speed, int tick, RoomRules rules, Calls calls) {
        Call<VectorsInput, VectorsOutput> newCourse = course(way, facing, speed, calls);
        // An angle that is NaN turns nothing either.
        boolean isOffCourse = Math.abs(newCourse.output().angle()) > 0;
        boolean needsGhost = !calls.isReference(TurnTopic.TOPIC) || calls.isReplaced(VectorsTopic.TOPIC);
        double wanted = way.heading();
        double turned = facing;
        double right = rightFacing;
        Smoothing ofTheGhost = TurnExercise.smoothingInUse(calls, rules.smoothing());
        for (int frame = 0; frame < frames(tick, rules.frameRate()); frame++) {
            TurnInput turn = new TurnInput(turned, wanted, rules.turnRate(), rules.frameRate(), rules.smoothing());
            if (isOffCourse) {
                turned = heading(turn, calls.run(TurnTopic.TOPIC, turn));
            }
            if (needsGhost && !way.isZero()) {
                right = Angles.wrap(
                        Calls.reference(TurnTopic.TOPIC, turn.startingAt(right).by(ofTheGhost)));
            }
        }
        return new EnemySteering(
                newCourse, turned, needsGhost ? right : turned, turnAtFrameRates(way, tick, rules, calls));
    }

    private List<Double> turnAtFrameRates(Vec way, int tick, RoomRules rules, Calls calls) {
        if (!rules.comparesFrameRates()) {
            return List.of();
        }
        List<Double> facings = new ArrayList<>();
        for (int rate : TurnSettings.FRAME_RATES) {
            double turned = atFrameRates.isEmpty() ? facing : atFrameRates.get(facings.size());
            for (int frame = 0; frame < frames(tick, rate) && !way.isZero(); frame++) {
                TurnInput turn = new TurnInput(turned, way.heading(), rules.turnRate(), rate, rules.smoothing());
                turned = heading(turn, calls.answer(TurnTopic.TOPIC, turn));
            }
            facings.add(turned);
        }
        return List.copyOf(facings);
    }

    /** An answer that is no number leaves the facing as it was. */
    private static double heading(TurnInput turn, double answer) {
        return Double.isFinite(answer) ? Angles.wrap(answer) : turn.from();
    }

    private static int frames(int tick, int frameRate) {
        int phase = tick % Game.TICKS_PER_SECOND;
        return (phase + 1) * frameRate / Game.TICKS_PER_SECOND - phase * frameRate / Game.TICKS_PER_SECOND;
    }

    /** This tick's move, which never overshoots. */
    Vec step(RoomRules rules) {
        VectorsOutput used = rules.hasKeysPitfall() ? Calls.reference(VectorsTopic.TOPIC, course.input()) : answer();
        return RoomWalls.moveInTick(used.motion().velocity()).limited(way().length());
    }
}
