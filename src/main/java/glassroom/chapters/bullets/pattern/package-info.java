/** A bullet pattern for a learner to invent. */
@NullMarked
package glassroom.chapters.bullets.pattern;

import org.jspecify.annotations.NullMarked;
