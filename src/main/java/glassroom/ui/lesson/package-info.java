/** What the game's pane and the topic's pane have in common. */
@NullMarked
package glassroom.ui.lesson;

import org.jspecify.annotations.NullMarked;
