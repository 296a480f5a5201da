package glassroom.files.maps;

import java.util.regex.Pattern;

/** Tells a title above a text map from a row, even from a row with a slip in it. */
final class Title {
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,;\"]");
    private static final Pattern WORD = Pattern.compile("[^\\s,;\".#\\d]{2}");
    private static final int FEWEST_LETTERS_OF_PROSE = 3;

    private Title() {}

    /** Any but the first line must be plain prose, or a map in unknown letters would lose row after row. */
    static boolean is(String line, boolean first) {
        String letters = BETWEEN_CELLS.matcher(line).replaceAll("");
        String others = letters.replaceAll("[.#\\dSG]", "");
        long different = others.chars().distinct().count();
        if (others.chars().filter(Character::isLetter).distinct().count() >= FEWEST_LETTERS_OF_PROSE) {
            // The digits in prose are a date or a size.
            return 2 * others.length() > letters.replaceAll("\\d", "").length();
        }
        boolean endsOnly = others.matches("[sg]*");
        return first
                && !endsOnly
                && others.length() > 1
                && 2 * others.length() > letters.length()
                && (different > 1 || WORD.matcher(line).find());
    }
}
