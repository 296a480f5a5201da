package glassroom.lesson.quiz;

import glassroom.text.Names;
import glassroom.text.Text;

/** How much thought a question takes. */
public enum Level {
    /** The answer can be read off the picture. */
    READ,
    /** The answer is a value that the picture hides, to be typed or placed. */
    WORK_OUT,
    /** The answer follows from understanding the idea: what changes, or what would make it go otherwise. */
    REASON;

    public Text title() {
        return Text.of("quiz.level." + Names.of(this));
    }
}
