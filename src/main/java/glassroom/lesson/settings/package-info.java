/** Settings and pitfalls, declared once for forms, the command line and files. */
@NullMarked
package glassroom.lesson.settings;

import org.jspecify.annotations.NullMarked;
