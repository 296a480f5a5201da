/** The smooth topic: pulling a path straight, as if it were a string. */
@NullMarked
package glassroom.chapters.room.smooth;

import org.jspecify.annotations.NullMarked;
