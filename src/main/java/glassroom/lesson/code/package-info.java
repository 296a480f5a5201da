/** A learner's code in place of ours: what is asked of it, running it, and stepping through it. */
@NullMarked
package glassroom.lesson.code;

import org.jspecify.annotations.NullMarked;
