/** The lead topic: aiming ahead of a target that moves. */
@NullMarked
package glassroom.chapters.bullets.lead;

import org.jspecify.annotations.NullMarked;
