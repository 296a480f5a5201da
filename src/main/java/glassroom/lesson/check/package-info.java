/** Judging a learner's code by what it answers. */
@NullMarked
package glassroom.lesson.check;

import org.jspecify.annotations.NullMarked;
