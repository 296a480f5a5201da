/** Makes the listings at build time: it parses the taught code, selects the arms of pitfalls, and prints. */
@NullMarked
package glassroom.generator;

import org.jspecify.annotations.NullMarked;
