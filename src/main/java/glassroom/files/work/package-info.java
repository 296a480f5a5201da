/** What keeps a user's work between runs: autosave, earlier work, scores, and the file that a chapter is saved to. */
@NullMarked
package glassroom.files.work;

import org.jspecify.annotations.NullMarked;
