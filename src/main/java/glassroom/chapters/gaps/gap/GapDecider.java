package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.Calls;
import java.util.Optional;

/** The gap jump's code, as the edge turn, the drawn rays and the forecast call it. */
@FunctionalInterface
public interface GapDecider {
    /** Gives the right answers, from which ghosts are drawn. */
    GapDecider REFERENCE = input -> Calls.reference(GapTopic.TOPIC, input);

    /** Gives the answers of the code in use, with its pitfalls. */
    static GapDecider of(Calls calls) {
        return input -> calls.answer(GapTopic.TOPIC, input);
    }

    JumpDecision decide(GapInput input);

    /** What the ray finds on one side, whatever the guards say. */
    default JumpDecision look(GapInput input, int side) {
        return decide(input.lookingTo(side));
    }

    /** The ray of a decision or, if it stopped at a guard, the ray that it would have cast. */
    default Optional<FloorRay> ray(GapInput input, JumpDecision decision) {
        return Optional.ofNullable(decision.ray())
                .or(() -> Optional.ofNullable(look(input, input.direction()).ray()));
    }

    /** The safe way: -1 with floor only on the left, 1 with floor only on the right, and otherwise 0. */
    default int safeSide(GapInput input) {
        boolean left = look(input, -1).outcome() == JumpOutcome.FLOOR;
        boolean right = look(input, 1).outcome() == JumpOutcome.FLOOR;
        return Boolean.compare(right, left);
    }

    /** Runs the body's edge turn, if it has one: a body that heads away from the safe side turns back. */
    default GapInput afterEdgeTurn(GapInput input) {
        Body body = input.body();
        boolean headsOff = input.edgeTurn() && body.onFloor() && safeSide(input) * body.direction() < 0;
        return headsOff ? input.with(body.turned()) : input;
    }
}
