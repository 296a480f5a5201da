/** The platformer's bodies: how they run, fall and collide with tiles. */
@NullMarked
package glassroom.chapters.gaps.physics;

import org.jspecify.annotations.NullMarked;
