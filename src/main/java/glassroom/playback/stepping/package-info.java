/** The cursor in a topic's run, and the worker that makes each step's view. */
@NullMarked
package glassroom.playback.stepping;

import org.jspecify.annotations.NullMarked;
