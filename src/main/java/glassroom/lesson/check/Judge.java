package glassroom.lesson.check;

import glassroom.lesson.Moment;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Knows the cases of an exercise, and what counts as a right answer. Every input must have settings that describe it. */
public interface Judge<I, O, M> {
    /** The cases that random ones would miss. One lies on a boundary only if its numbers are exact. */
    List<I> edgeCases();

    I randomCase(SeededRandom random);

    /** Inputs that are a little simpler, the boldest first. Going on from any of them must come to an end. */
    List<I> simpler(I input);

    /** A sentence on what is wrong with an answer, or empty if it is as good as the right one. */
    Optional<Text> difference(I input, O answer, O right);

    /** What is wrong with the output of a run that has no steps of ours to explain it. */
    default Optional<Text> objection(Moment<I, O> moment) {
        return moment.ghost()
                .filter(right -> moment.steps().isEmpty())
                .flatMap(right -> difference(moment.input(), moment.output(), right));
    }

    /** Whether an answer is wrong in just the way that a pitfall's is, or as right as that. */
    default boolean isAlike(I input, O answer, O ofThePitfall) {
        return difference(input, answer, ofThePitfall).isEmpty();
    }

    /** What else is wrong with the methods on this input, where the answer does not show it. */
    default Optional<Text> examine(M code, I input) {
        return Optional.empty();
    }
}
