/** Whether a piece fits, how far it falls, and how it joins the stack. */
@NullMarked
package glassroom.chapters.blocks.drop;

import org.jspecify.annotations.NullMarked;
