/** The gap jump as a topic: its settings, its diagram, and a forecast of the jump that follows. */
@NullMarked
package glassroom.chapters.gaps.gap;

import org.jspecify.annotations.NullMarked;
