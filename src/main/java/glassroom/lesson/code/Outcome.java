package glassroom.lesson.code;

import org.jspecify.annotations.Nullable;

/** How a call of a learner's code ended. With a fault, the value only stands in for an answer. */
public record Outcome<T>(T value, @Nullable Fault fault) {}
