/** The enemy's brain, for a learner to invent. */
@NullMarked
package glassroom.chapters.room.brain;

import org.jspecify.annotations.NullMarked;
