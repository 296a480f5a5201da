package glassroom.lesson.code;

import glassroom.text.Text;

/**
 * Why a call of a learner's code gave no answer.
 *
 * @param line from 1, or 0 if it lies at no one line
 */
public record Fault(Kind kind, int line, Text text) {
    /** What went wrong. */
    public enum Kind {
        /** It ran into a limit on steps, depth or memory. */
        LIMIT,
        /** It threw an exception. */
        THROWN,
        /** It ended, with an answer that cannot be shown. */
        UNUSABLE,
        /** It does not compile, or the guard refused it. */
        NOT_LOADED
    }

    /** An answer that is merely wrong is for the game to show. */
    public boolean pausesTheGame() {
        return kind != Kind.UNUSABLE;
    }
}
