package glassroom.chapters.room.game;

import glassroom.algo.room.StringPulling;
import glassroom.chapters.room.smooth.SmoothInput;
import glassroom.chapters.room.smooth.SmoothTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Why;
import glassroom.lesson.code.Program;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A search's path after it was pulled straight.
 *
 * @param code the learner's, if that pulled it
 * @param ghost the right waypoints, if these are wrong
 */
public record PulledPath(
        Call<SmoothInput, List<Vec>> call, Optional<Program<SmoothInput, List<Vec>>> code, List<Vec> ghost) {
    /** The string starts where the enemy stands, since a line that is clear from its cell's centre may not be from there. */
    static PulledPath make(Vec from, List<Vec> waypoints, RoomRules rules, Calls calls) {
        List<Vec> path = from.equals(waypoints.get(0))
                ? waypoints
                : Stream.concat(Stream.of(from), waypoints.stream()).toList();
        SmoothInput input = SmoothInput.along(path, rules.walls().grid(), RoomWalls.BODY_PX, RoomSettings.CELL_PX);
        Call<SmoothInput, List<Vec>> call = calls.show(calls.make(SmoothTopic.TOPIC, input));
        List<Vec> ghost = calls.isReference(SmoothTopic.TOPIC)
                ? List.of()
                : input.correction(call.output()).orElse(List.of());
        return new PulledPath(call, calls.program(SmoothTopic.TOPIC), ghost);
    }

    /** The test that called the line to a waypoint clear. */
    Why whyStraightTo(Vec waypoint) {
        return call.why(step -> step.is(StringPulling.Label.TEST)
                && step.values().get("to", Vec.class).equals(waypoint));
    }

    /** The test that kept a waypoint. */
    Why whyKept(Vec waypoint) {
        return call.why(step -> step.is(StringPulling.Label.TEST)
                && step.values().get("point", Vec.class).equals(waypoint));
    }
}
