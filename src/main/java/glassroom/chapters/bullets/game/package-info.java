/** The rules and the state of the dodging game. */
@NullMarked
package glassroom.chapters.bullets.game;

import org.jspecify.annotations.NullMarked;
