package glassroom.files.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import glassroom.picture.paint.Surface;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.util.List;
import org.junit.jupiter.api.Test;

class SvgFontTest {
    private static final Surface.Type TYPE = new Surface.Type(20, false);

    @Test
    void theFontThatIsNamedFirstIsTheOneThatIsMeasured() {
        String[] installed = GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames();
        assertThat(installed).isNotEmpty();
        for (String family : installed) {
            Font font = new Font(family, Font.PLAIN, 20);
            if (!family.equals(Font.DIALOG) && font.canDisplayUpTo("distance 12.5") < 0) {
                SvgFont svg = new SvgFont(List.of("No Such Font", family));
                double width = font.getStringBounds("distance 12.5", new FontRenderContext(null, true, true))
                        .getWidth();
                assertThat(svg.names()).isEqualTo(family + ", sans-serif");
                assertThat(svg.widthOf("distance 12.5", TYPE)).as(family).isCloseTo(width, within(0.01));
            }
        }
    }

    @Test
    void japaneseLettersAreSquareBesideTheNamedFontsDigits() {
        SvgFont font = SvgFont.INSTALLED;
        assumeTrue(font.names().startsWith("DejaVu Sans"));
        assertThat(font.widthOf("距離は 12.5", TYPE)).isCloseTo(3 * 20 + font.widthOf(" 12.5", TYPE), within(0.1));
    }
}
