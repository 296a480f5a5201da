/** The drawings of tiles and signs that the game and its diagrams share. */
@NullMarked
package glassroom.chapters.rain.art;

import org.jspecify.annotations.NullMarked;
