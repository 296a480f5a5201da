/** What the game and its topics share: pieces, and the well as a setting and as a drawing. */
@NullMarked
package glassroom.chapters.blocks.well;

import org.jspecify.annotations.NullMarked;
