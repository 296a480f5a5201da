/** What a learner is asked about a search, and small maps to ask it on. */
@NullMarked
package glassroom.chapters.room.path.questions;

import org.jspecify.annotations.NullMarked;
