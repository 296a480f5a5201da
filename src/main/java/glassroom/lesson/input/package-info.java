/** What the user does to a lesson: keys, and gestures on its picture. */
@NullMarked
package glassroom.lesson.input;

import org.jspecify.annotations.NullMarked;
