/** The editor for a learner's own code, and all that stands round it. */
@NullMarked
package glassroom.ui.editor;

import org.jspecify.annotations.NullMarked;
