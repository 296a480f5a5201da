package glassroom.lesson.quiz;

import glassroom.math.Vec;

/** What a learner answered. */
public sealed interface Reply {
    /** An option of a {@link Choice}, by its index. */
    record Chosen(int index) implements Reply {}

    record Typed(double number) implements Reply {}

    record Placed(Vec point) implements Reply {}
}
