/** The words and symbols that lessons use: what each means, and where it stands in text that is on show. */
@NullMarked
package glassroom.glossary;

import org.jspecify.annotations.NullMarked;
