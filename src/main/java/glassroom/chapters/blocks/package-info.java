/** Blocks: a falling-block game, and the topics that explain its turns and its clears. */
@NullMarked
package glassroom.chapters.blocks;

import org.jspecify.annotations.NullMarked;
