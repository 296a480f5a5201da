/** What the diagrams of the chapter's topics share. */
@NullMarked
package glassroom.chapters.bullets.diagram;

import org.jspecify.annotations.NullMarked;
