/** The platformer's rules, settings and state. */
@NullMarked
package glassroom.chapters.gaps.game;

import org.jspecify.annotations.NullMarked;
