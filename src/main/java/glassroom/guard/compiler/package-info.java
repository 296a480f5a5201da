/** Turns source into class files, in a process of its own. */
@NullMarked
package glassroom.guard.compiler;

import org.jspecify.annotations.NullMarked;
