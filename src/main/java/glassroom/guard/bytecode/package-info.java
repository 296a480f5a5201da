/** Refuses class files that reach for anything but the allowed, and rewrites the rest to count their work. */
@NullMarked
package glassroom.guard.bytecode;

import org.jspecify.annotations.NullMarked;
