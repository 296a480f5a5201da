/** What a window does that needs no toolkit: the camera, pointer and keys to gestures, step animation, and which controls a lesson has. */
@NullMarked
package glassroom.interaction;

import org.jspecify.annotations.NullMarked;
