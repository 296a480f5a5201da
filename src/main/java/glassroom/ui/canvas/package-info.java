/** Shows a picture on a JavaFX canvas. */
@NullMarked
package glassroom.ui.canvas;

import org.jspecify.annotations.NullMarked;
