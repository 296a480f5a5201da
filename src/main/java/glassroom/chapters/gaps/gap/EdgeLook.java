package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.EdgeTurn;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.chapters.gaps.physics.Body;
import glassroom.trace.Probe;
import java.util.function.Function;

/** What the edge turn knows: a body, and what the gap jump's ray finds on each side of it. */
record EdgeLook(Body body, JumpDecision left, JumpDecision right) {
    /** Casts both rays with some code of the gap jump. */
    static EdgeLook of(GapInput input, Function<GapInput, JumpDecision> code) {
        return new EdgeLook(input.body(), code.apply(input.lookingTo(-1)), code.apply(input.lookingTo(1)));
    }

    JumpDecision to(int side) {
        return side < 0 ? left : right;
    }

    boolean hasFloor(int side) {
        return to(side).outcome() == JumpOutcome.FLOOR;
    }

    int safeSide() {
        return EdgeTurn.safeSide(hasFloor(-1), hasFloor(1));
    }

    boolean turnsBack(Probe probe) {
        return EdgeTurn.turnsBack(hasFloor(-1), hasFloor(1), body.direction(), body.onFloor(), probe);
    }

    boolean turnsBack() {
        return turnsBack(Probe.SILENT);
    }
}
