/** The picture of Blocks in play. */
@NullMarked
package glassroom.chapters.blocks.view;

import org.jspecify.annotations.NullMarked;
