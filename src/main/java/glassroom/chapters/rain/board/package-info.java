/** A board of pipe tiles, and how it is typed and edited. */
@NullMarked
package glassroom.chapters.rain.board;

import org.jspecify.annotations.NullMarked;
