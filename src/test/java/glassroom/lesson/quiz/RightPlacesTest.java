package glassroom.lesson.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RightPlacesTest {
    private static final Box VIEW = new Box(0, 0, 100, 80);
    private static final Box RIGHT = new Box(20, 30, 40, 10);

    @Test
    void shadesTheRightPlacesAndJudgesThemOnlyOnce() {
        AtomicInteger judged = new AtomicInteger();
        RightPlaces places = new RightPlaces(new Placement(
                Vec.ZERO,
                1,
                RIGHT.centre(),
                place -> {
                    judged.incrementAndGet();
                    return RIGHT.contains(place) ? Optional.empty() : Optional.of(Text.NONE);
                },
                (sketch, place) -> {}));

        assertThat(outline(places)).allMatch(RIGHT::contains).contains(RIGHT.corner(), new Vec(60, 40));
        judged.set(0);
        assertThat(outline(places)).isNotEmpty();
        assertThat(judged).hasValue(0);
    }

    private static List<Vec> outline(RightPlaces places) {
        Picture shaded = places.shade(Picture.of(new Sketch().panel(VIEW)));
        Shape.Detail shade = (Shape.Detail) shaded.panels().get(0).shapes().get(0);
        return ((Shape.Polyline)
                        shade.shapes().apply(new Shape.Sight(VIEW, 1, null, 13)).get(0))
                .points();
    }
}
