package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.JumpDecision;
import glassroom.chapters.gaps.slide.BoxMover;
import glassroom.lesson.Calls;
import java.util.Optional;
import java.util.function.Function;

/**
 * The gap jump's code, as the edge turn, the drawn rays and the forecast call it.
 *
 * @param mover moves the body in a forecast
 */
public record GapDecider(Function<GapInput, JumpDecision> code, BoxMover mover) {
    /** Gives the right answers, from which ghosts are drawn. */
    public static final GapDecider REFERENCE =
            new GapDecider(input -> Calls.reference(GapTopic.TOPIC, input), BoxMover.REFERENCE);

    /** Gives the answers of the code in use, with its pitfalls. */
    public static GapDecider of(Calls calls) {
        return new GapDecider(input -> calls.answer(GapTopic.TOPIC, input), BoxMover.of(calls));
    }

    public JumpDecision decide(GapInput input) {
        return code.apply(input);
    }

    /** What the ray finds on one side, whatever the guards say. */
    public JumpDecision look(GapInput input, int side) {
        return decide(input.lookingTo(side));
    }

    /** The ray of a decision or, if it stopped at a guard, the ray that it would have cast. */
    public Optional<FloorRay> ray(GapInput input, JumpDecision decision) {
        return Optional.ofNullable(decision.ray())
                .or(() -> Optional.ofNullable(look(input, input.direction()).ray()));
    }

    /** The safe way: -1 with floor only on the left, 1 with floor only on the right, and otherwise 0. */
    public int safeSide(GapInput input) {
        return EdgeLook.of(input, code).safeSide();
    }

    /** Runs the body's edge turn, if it has one. */
    public GapInput afterEdgeTurn(GapInput input) {
        return input.edgeTurn() && EdgeLook.of(input, code).turnsBack()
                ? input.with(input.body().turned())
                : input;
    }
}
