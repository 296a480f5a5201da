/** The rules and the state of Blocks. */
@NullMarked
package glassroom.chapters.blocks.game;

import org.jspecify.annotations.NullMarked;
