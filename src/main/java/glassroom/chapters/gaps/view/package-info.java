/** The platformer's picture: the level with its actors, and the tree of their components. */
@NullMarked
package glassroom.chapters.gaps.view;

import org.jspecify.annotations.NullMarked;
