/** Gravity frame by frame as a topic, with a jump that is designed by its apex. */
@NullMarked
package glassroom.chapters.gaps.jump;

import org.jspecify.annotations.NullMarked;
