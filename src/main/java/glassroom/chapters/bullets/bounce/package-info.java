/** The topic of a bullet that bounces off a wall. */
@NullMarked
package glassroom.chapters.bullets.bounce;

import org.jspecify.annotations.NullMarked;
