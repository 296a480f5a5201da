package glassroom.files.export;

import glassroom.picture.paint.Surface;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.List;
import java.util.stream.Stream;

/** The font of an SVG. It is measured and named in one place, since some readers do not squeeze text to fit. */
final class SvgFont {
    /** From wide to narrow, so that a reader who lacks the one that was measured still has room. */
    private static final List<String> FAMILIES =
            List.of("DejaVu Sans", "Verdana", "Noto Sans", "Liberation Sans", "Arial");

    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    static final SvgFont INSTALLED = new SvgFont(FAMILIES);

    private final List<String> families;

    /** Takes the first of the families that this system has. */
    SvgFont(List<String> wanted) {
        families = wanted.stream()
                .dropWhile(family -> new Font(family, Font.PLAIN, 1).getFamily().equals(Font.DIALOG))
                .toList();
    }

    /** The value of {@code font-family}. */
    String names() {
        return String.join(
                ", ", Stream.concat(families.stream(), Stream.of("sans-serif")).toList());
    }

    double widthOf(String text, Surface.Type type) {
        Font named = font(families.isEmpty() ? Font.SANS_SERIF : families.get(0), type);
        if (named.canDisplayUpTo(text) < 0) {
            return named.getStringBounds(text, UNHINTED).getWidth();
        }
        // A reader takes each missing letter from some other font. Those of Japanese are square in all of them.
        Font other = font(Font.SANS_SERIF, type);
        return text.codePoints()
                .mapToDouble(letter -> {
                    Font font = named.canDisplay(letter) ? named : other;
                    return font.canDisplay(letter)
                            ? font.getStringBounds(Character.toString(letter), UNHINTED)
                                    .getWidth()
                            : type.size();
                })
                .sum();
    }

    private static Font font(String family, Surface.Type type) {
        return new Font(family, type.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) type.size());
    }
}
