package glassroom.picture.paint;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Images;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Theme;
import glassroom.text.Language;
import java.awt.image.BufferedImage;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class DiscsPainterTest {
    private static final int SIDE = 116;

    @Property(seed = "1", tries = 40)
    void aBatchedDiscCoversWhatACircleWouldEvenAtTheEdge(
            @ForAll @DoubleRange(min = -10, max = 110) double x,
            @ForAll @DoubleRange(min = -10, max = 110) double y,
            @ForAll @DoubleRange(min = 1, max = 15) double radius) {
        Sketch sketch = new Sketch();
        sketch.add(new Shape.Discs(List.of(new Shape.Discs.Kind(radius, Role.BAD)), sink -> sink.disc(x, y, 0)));
        Picture picture = Picture.of(sketch.panel(new Box(0, 0, 100, 100)));

        BufferedImage image =
                Images.render(picture, SIDE, SIDE, new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM));

        for (int i = 0; i < 100 * 100; i++) {
            Cell pixel = new Cell(i % 100, i / 100);
            double depth = radius - pixel.centre(1).distanceTo(new Vec(x, y));
            int colour = image.getRGB(pixel.x() + 8, pixel.y() + 8);
            if (depth < -0.8 || depth > 2) {
                assertThat(colour).isEqualTo(Theme.LIGHT.fill(depth < 0 ? Role.PAPER : Role.BAD));
            }
        }
    }
}
