/** The Room's picture, with its overlays and ghosts. */
@NullMarked
package glassroom.chapters.room.view;

import org.jspecify.annotations.NullMarked;
