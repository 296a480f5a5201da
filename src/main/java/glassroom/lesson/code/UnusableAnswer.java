package glassroom.lesson.code;

import glassroom.text.Text;

/** The learner's code gave something that neither a game nor a diagram can show. */
public final class UnusableAnswer extends RuntimeException {
    private final transient Text text;

    /** Takes a whole sentence. */
    public UnusableAnswer(Text text) {
        super(null, null, false, false);
        this.text = text;
    }

    public Text text() {
        return text;
    }
}
