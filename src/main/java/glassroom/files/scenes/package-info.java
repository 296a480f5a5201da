/** Scenes: a lesson as someone left it, and the versioned file that holds one. */
@NullMarked
package glassroom.files.scenes;

import org.jspecify.annotations.NullMarked;
