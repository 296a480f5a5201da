package glassroom.chapters.room;

import glassroom.algo.room.Mind.State;
import glassroom.algo.room.Vision;
import glassroom.chapters.room.states.Sample;
import glassroom.chapters.room.states.StatesSettings;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.chapters.room.vision.VisionSettings;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.List;
import java.util.stream.Stream;

/**
 * The enemy's latest look and what it made of it. It walks on afterwards, so the inputs are kept here.
 *
 * @param before the state that it looked in
 * @param rightState the state that it would now be in with no pitfall
 */
public record Senses(
        Vec eye, double facing, Vec target, Vision.Sight sight, State before, State rightState, List<Sample> history) {
    static Senses first(Enemy enemy, Vec player, Setup setup) {
        Vision.Sight sight = look(enemy, player, setup);
        return new Senses(enemy.position(), enemy.facing(), player, sight, enemy.state(), enemy.state(), List.of());
    }

    Senses next(Enemy enemy, Vec player, Setup setup) {
        Vision.Sight newSight = look(enemy, player, setup);
        boolean sound = Stream.of(VisionTopic.TOPIC, StatesTopic.TOPIC)
                .flatMap(topic -> topic.pitfalls().stream())
                .noneMatch(setup::isOn);
        boolean shouldSee = (sound ? newSight : look(enemy, player, setup.withoutPitfalls())).sees();
        State right = StatesSettings.mind(setup)
                .next(sound ? enemy.state() : rightState, newSight.distance(), shouldSee, Probe.SILENT);
        return new Senses(enemy.position(), enemy.facing(), player, newSight, enemy.state(), right, history);
    }

    State decide(Setup setup) {
        return StatesSettings.mind(setup).next(before, sight.distance(), sight.sees(), setup.silentProbe());
    }

    /** With this look, and the state that it led to, added to the history. */
    Senses remembering(State state) {
        return new Senses(
                eye, facing, target, sight, before, rightState, new Sample(sight.distance(), state).after(history));
    }

    Setup visionCall(Setup room) {
        return inputs(VisionTopic.TOPIC, room)
                .taking(VisionSettings.SHARED, room)
                .with(VisionSettings.GRID, room.get(RoomSettings.GRID))
                .with(VisionSettings.ENEMY, eye)
                .with(VisionSettings.FACING, facing)
                .with(VisionSettings.PLAYER, target);
    }

    Setup statesCall(Setup room) {
        return inputs(StatesTopic.TOPIC, room)
                .taking(StatesSettings.SHARED, room)
                .with(StatesSettings.STATE, before)
                .with(StatesSettings.DISTANCES, List.of(sight.distance()))
                .with(StatesSettings.SEES, sight.sees())
                .with(StatesSettings.HISTORY, history);
    }

    private static Setup inputs(Topic<?, ?> topic, Setup room) {
        return Setup.DEFAULTS.takingPitfalls(topic.pitfalls(), room);
    }

    private static Vision.Sight look(Enemy enemy, Vec player, Setup setup) {
        return RoomSettings.vision(setup).look(enemy.position(), enemy.facing(), player, setup.silentProbe());
    }
}
