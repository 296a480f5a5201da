/** JSON as a tree that the platform has parsed. */
@NullMarked
package glassroom.json;

import org.jspecify.annotations.NullMarked;
