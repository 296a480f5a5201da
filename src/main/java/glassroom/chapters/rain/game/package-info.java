/** The Rain game's rules and state. */
@NullMarked
package glassroom.chapters.rain.game;

import org.jspecify.annotations.NullMarked;
