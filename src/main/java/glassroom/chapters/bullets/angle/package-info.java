/** The angle topic: radians, the unit circle, and the velocity of a bullet. */
@NullMarked
package glassroom.chapters.bullets.angle;

import org.jspecify.annotations.NullMarked;
