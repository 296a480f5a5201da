/** The user's work in a window: opening, saving, exporting and keeping it. */
@NullMarked
package glassroom.ui.documents;

import org.jspecify.annotations.NullMarked;
