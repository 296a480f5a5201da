package glassroom.files.maps;

import java.util.regex.Pattern;

/** Tells a title above a text map from a row, even from a row with a slip in it. */
final class TitleLine {
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,;\"]");
    private static final Pattern WORD = Pattern.compile("[^\\s,;\".#\\d]{2}");
    private static final Pattern DATE_OR_SIZE = Pattern.compile("\\b\\d{1,4}([-/.:x]\\d{1,4}){1,2}\\b|\\b\\d{2,4}\\b");
    private static final Pattern ONE_CELL = Pattern.compile("(?<=^|[\\t,;])[ \"]{0,2}[.#\\dSG][ \"]{0,2}(?=$|[\\t,;])");
    private static final int FEWEST_LETTERS_OF_PROSE = 3;

    private TitleLine() {}

    /** Any but the first line must be plain prose, or a map in unknown letters would lose row after row. */
    static boolean is(String line, boolean first) {
        String others = letters(line).replaceAll("[.#\\dSG]", "");
        if (others.length() < 2 || ONE_CELL.matcher(line).results().count() > 1) {
            return false;
        }
        if (others.chars().filter(Character::isLetter).distinct().count() >= FEWEST_LETTERS_OF_PROSE) {
            return 2 * others.length()
                    > letters(DATE_OR_SIZE.matcher(line).replaceAll("")).length();
        }
        return first
                && !others.matches("[sg]*")
                && 2 * others.length() > letters(line).length()
                && (others.chars().distinct().count() > 1 || WORD.matcher(line).find());
    }

    private static String letters(String line) {
        return BETWEEN_CELLS.matcher(line).replaceAll("");
    }
}
