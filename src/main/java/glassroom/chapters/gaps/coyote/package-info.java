/** Coyote time and the jump buffer as a topic, on a time line beside the ledge. */
@NullMarked
package glassroom.chapters.gaps.coyote;

import org.jspecify.annotations.NullMarked;
