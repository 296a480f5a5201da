/** Solving and generating gardens. No pitfall or other code affects this, so pars and gardens never vary. */
@NullMarked
package glassroom.chapters.rain.puzzle;

import org.jspecify.annotations.NullMarked;
