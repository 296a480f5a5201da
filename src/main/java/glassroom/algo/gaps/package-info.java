/** The gap jump, which decides when a body jumps, and the ray with which it looks for floor. */
@NullMarked
package glassroom.algo.gaps;

import org.jspecify.annotations.NullMarked;
