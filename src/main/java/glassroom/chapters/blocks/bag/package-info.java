/** A fair shuffle, which deals the pieces. */
@NullMarked
package glassroom.chapters.blocks.bag;

import org.jspecify.annotations.NullMarked;
