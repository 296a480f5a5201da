/** Moving a body against the tiles, as a topic: its settings, its diagram, its questions and its exercise. */
@NullMarked
package glassroom.chapters.gaps.slide;

import org.jspecify.annotations.NullMarked;
