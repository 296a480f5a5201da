/** The dialog that asks what a map's walls are. */
@NullMarked
package glassroom.ui.walls;

import org.jspecify.annotations.NullMarked;
