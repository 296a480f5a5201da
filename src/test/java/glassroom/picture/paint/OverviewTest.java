package glassroom.picture.paint;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.math.Grid;
import glassroom.picture.Images;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Theme;
import glassroom.text.Language;
import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class OverviewTest {
    private static final int MARGIN = 8;
    private static final int PIXELS = 100;
    private static final int FLOOR_GREEN = green(Theme.LIGHT.fill(Role.FLOOR));
    private static final int WALL_GREEN = green(Theme.LIGHT.fill(Role.WALL));

    @Property(seed = "1", tries = 60)
    void aThinWallShowsWhereverItFalls(
            @ForAll @IntRange(min = 101, max = 700) int side, @ForAll @IntRange(max = 700) int place) {
        BufferedImage upright = render(side, column -> column == place % side);

        double pixelsOfWall =
                ((long) FLOOR_GREEN * PIXELS - middleRow(upright).getSum()) / (double) (FLOOR_GREEN - WALL_GREEN);

        assertThat(pixelsOfWall * side / PIXELS).isBetween(0.7, 1.3);
    }

    @Property(seed = "1", tries = 20)
    void fineStripesBlendIntoOneShade(@ForAll @IntRange(min = 500, max = 700) int side) {
        IntSummaryStatistics greens = middleRow(render(side, column -> column % 2 == 0));

        assertThat(greens.getMax() - greens.getMin()).isLessThan((FLOOR_GREEN - WALL_GREEN) / 4);
    }

    private static BufferedImage render(int side, IntPredicate isWallColumn) {
        Grid map = Grid.of(side, side, (x, y) -> isWallColumn.test(x) ? Grid.WALL : Grid.FLOOR);
        Sketch sketch = new Sketch();
        sketch.map(map, 1);
        int size = PIXELS + 2 * MARGIN;
        return Images.render(
                Picture.of(sketch.panel(map.bounds(1))),
                size,
                size,
                new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM));
    }

    private static IntSummaryStatistics middleRow(BufferedImage image) {
        return IntStream.range(0, PIXELS)
                .map(x -> green(image.getRGB(MARGIN + x, MARGIN + PIXELS / 2)))
                .summaryStatistics();
    }

    private static int green(int colour) {
        return (colour >> 8) & 0xFF;
    }
}
