/** The topic's pane, with its steps, code and pitfalls. */
@NullMarked
package glassroom.ui.topic;

import org.jspecify.annotations.NullMarked;
