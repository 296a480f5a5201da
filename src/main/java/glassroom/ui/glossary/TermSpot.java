package glassroom.ui.glossary;

import glassroom.glossary.Term;
import javafx.geometry.Bounds;

/** A term where it stands on the screen, and as it is spelled there. */
record TermSpot(Term term, String spelling, Bounds onScreen) {}
