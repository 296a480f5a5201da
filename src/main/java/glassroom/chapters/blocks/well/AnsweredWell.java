package glassroom.chapters.blocks.well;

import glassroom.algo.blocks.Well;
import glassroom.lesson.check.Differences;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.text.Text;
import java.util.List;

/** A well that a learner's code has made. */
public final class AnsweredWell {
    private static final String KNOWN_LETTERS = ".#IJLOSTZ";

    private AnsweredWell() {}

    /**
     * Makes it fit to be drawn and played in.
     *
     * @throws UnusableAnswer if it is not of a well's size
     */
    public static Well usable(Well well) {
        List<String> rows = well.rows();
        if (rows.size() != Well.HEIGHT) {
            throw new UnusableAnswer(Text.of("blocks.unusable.height", rows.size()));
        }
        for (int y = 0; y < Well.HEIGHT; y++) {
            if (rows.get(y).length() != Well.WIDTH) {
                throw new UnusableAnswer(
                        Text.of("blocks.unusable.width", y, rows.get(y).length()));
            }
        }
        return new Well(rows.stream().map(AnsweredWell::legible).toList());
    }

    /** A letter that names no piece is a block all the same, and becomes a question mark. */
    private static String legible(String row) {
        char[] letters = row.toCharArray();
        for (int x = 0; x < letters.length; x++) {
            letters[x] = KNOWN_LETTERS.indexOf(letters[x]) < 0 ? '?' : letters[x];
        }
        return new String(letters);
    }

    /** With each row compared, from the bottom up. */
    public static Differences compared(Differences differences, Well answer, Well right) {
        for (int y = Well.HEIGHT - 1; y >= 0; y--) {
            differences.exact(
                    Text.of("blocks.check.row", y),
                    quoted(answer.rows().get(y)),
                    quoted(right.rows().get(y)));
        }
        return differences;
    }

    /** Otherwise a full stop after it would look like one more gap. */
    private static String quoted(String row) {
        return '"' + row + '"';
    }
}
