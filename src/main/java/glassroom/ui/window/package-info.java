/** Starts the window, puts its parts together, and holds its menus and keys. */
@NullMarked
package glassroom.ui.window;

import org.jspecify.annotations.NullMarked;
