/** Questions on what the code will do next. */
@NullMarked
package glassroom.lesson.quiz;

import org.jspecify.annotations.NullMarked;
