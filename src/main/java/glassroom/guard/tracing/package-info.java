/** Turns the lines that a learner's code runs into steps, with copies of its variables. */
@NullMarked
package glassroom.guard.tracing;

import org.jspecify.annotations.NullMarked;
