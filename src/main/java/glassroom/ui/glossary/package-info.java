/** Explains the glossary's terms wherever the window shows them, and lists them all. */
@NullMarked
package glassroom.ui.glossary;

import org.jspecify.annotations.NullMarked;
