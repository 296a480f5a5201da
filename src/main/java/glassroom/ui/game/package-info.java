/** The game's pane, with its timeline and events. */
@NullMarked
package glassroom.ui.game;

import org.jspecify.annotations.NullMarked;
