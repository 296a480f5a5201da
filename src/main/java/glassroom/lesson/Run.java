package glassroom.lesson;

import glassroom.lesson.code.Fault;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Step;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;

/** A topic's code run on one setup, open at any step. One thread uses it at a time, and what it returns is immutable. */
public interface Run {
    /** How many steps there are. Our own code reports at least one, but other code may report none. */
    int size();

    Step step(int index);

    /** The picture just after a step, as a function of how far the change into that step has got, from 0 to 1. */
    DoubleFunction<Picture> picture(int index);

    /** One sentence on how the run ends. */
    Text summary();

    /**
     * Where each larger idea ends, such as a node of a search: ascending step indexes, ending with the last. Empty if
     * every step is an idea of its own. The caller only reads the array.
     */
    default int[] strides() {
        return new int[0];
    }

    /** The steps at which a breakpoint stops, because its statement ran. The caller only reads the set. */
    BitSet stepsAt(Stop stop);

    /**
     * The step that a gesture asks to see, such as the one that closed a clicked cell.
     *
     * @throws BadInput if it asks for a step that never comes
     */
    default OptionalInt seek(Gesture gesture, int from) {
        return OptionalInt.empty();
    }

    /** Why a learner's code gave no answer, if it gave none. */
    default Optional<Fault> fault() {
        return Optional.empty();
    }

    /** The last step that is wanted, or else the last of all. */
    default int lastStep(Predicate<Step> wanted) {
        for (int index = size() - 1; index >= 0; index--) {
            if (wanted.test(step(index))) {
                return index;
            }
        }
        return size() - 1;
    }

    /** What to ask a learner who sees this step: at most one question of each level. */
    default List<Question> questions(int index) {
        return List.of();
    }
}
