/** Loads a learner's code and runs it within limits. {@code docs/architecture.md} tells how the parts fit. */
@NullMarked
package glassroom.guard;

import org.jspecify.annotations.NullMarked;
