/** The pictures of the dodging game. */
@NullMarked
package glassroom.chapters.bullets.view;

import org.jspecify.annotations.NullMarked;
