/** Rain: turn the pipes so that every plant is watered when the rain comes. */
@NullMarked
package glassroom.chapters.rain;

import org.jspecify.annotations.NullMarked;
