package glassroom.chapters.room.path.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.room.path.Anchor;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PathLineTest {
    @Test
    void aVeryLongPathIsStillALineFromFarAway() {
        List<Cell> zigzag = IntStream.range(0, 20_000)
                .mapToObj(i -> new Cell(i / 10, Math.abs(i % 200 - 100)))
                .toList();
        Sketch sketch = new Sketch();
        PathLine.draw(sketch, zigzag, Anchor.CORNER, 1, SearchColours.PATH_LINE);
        Panel panel = sketch.panel(new Box(0, 0, 2000, 100));
        assertThat(lines(panel.shapes(), new Shape.Sight(panel.view(), 0.2, null, 1)))
                .singleElement()
                .satisfies(line -> assertThat(line.points())
                        .startsWith(new Vec(0, 100))
                        .endsWith(new Vec(1999, 99))
                        .hasSizeBetween(100, 6000));
        assertThat(lines(panel.shapes(), new Shape.Sight(panel.view(), 5, null, 1)))
                .isEmpty();
    }

    private static Stream<Shape.Polyline> lines(List<Shape> shapes, Shape.Sight sight) {
        return shapes.stream()
                .flatMap(shape -> shape instanceof Shape.Detail detail
                        ? lines(detail.shapes().apply(sight), sight)
                        : Stream.of((Shape.Polyline) shape));
    }
}
