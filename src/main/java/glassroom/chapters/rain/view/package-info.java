/** The Rain game's pictures. */
@NullMarked
package glassroom.chapters.rain.view;

import org.jspecify.annotations.NullMarked;
