/** What rewritten code calls: the meter, and counted stand-ins for parts of the JDK. */
@NullMarked
package glassroom.guard.runtime;

import org.jspecify.annotations.NullMarked;
