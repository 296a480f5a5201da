/** The Room's rules and state: the player's moves, and how the enemy looks, decides, plans and walks. */
@NullMarked
package glassroom.chapters.room.game;

import org.jspecify.annotations.NullMarked;
