package glassroom.chapters.room.vision;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Sight;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SeenAreaTest {
    private static final double PRECISION = 0.25;

    /** Points close to the outline may fall on either side of it. */
    @Property(seed = "1", tries = 100)
    void theAreaHoldsWhatTheCodeSeesUnderAnyPitfalls(@ForAll long seed) {
        Random random = new Random(seed);
        Setup setup = Setup.DEFAULTS;
        for (Pitfall pitfall : VisionTopic.TOPIC.pitfalls()) {
            setup = setup.with(pitfall, random.nextInt(3) == 0);
        }
        Calls calls = Calls.under(setup);
        Grid walls = Grid.of(8, 6, (x, y) -> random.nextInt(5) == 0 ? Grid.WALL : Grid.FLOOR);
        Vec eye = new Vec(random.nextDouble(-100, 350), random.nextDouble(-100, 300));
        Cone cone = new Cone(eye, random.nextDouble(-180, 180), 160, random.nextInt(5, 181));
        VisionInput look = new VisionInput(cone, eye, walls, 32);
        Path2D area = new Path2D.Double();
        area.moveTo(eye.x(), eye.y());
        new SeenArea(look, input -> calls.answer(VisionTopic.TOPIC, input), 1000, PRECISION)
                .outline()
                .forEach(point -> area.lineTo(point.x(), point.y()));
        for (int i = 0; i < 200; i++) {
            Vec point = eye.plus(Vec.polar(random.nextDouble(360), random.nextDouble(12, 200)));
            Rectangle2D around = new Rectangle2D.Double(point.x() - 4, point.y() - 4, 8, 8);
            if (area.contains(around) || !area.intersects(around)) {
                assertThat(calls.answer(VisionTopic.TOPIC, look.at(point)).sees())
                        .as("%s from %s", point, cone)
                        .isEqualTo(area.contains(around));
            }
        }
    }

    @Test
    void codeThatSeesBeyondItsRangeIsDrawnSo() {
        Cone farther = new Cone(Vec.ZERO, 0, 200, 180);
        VisionInput look = new VisionInput(new Cone(Vec.ZERO, 0, 160, 55), Vec.ZERO, Types.GRID.parse("."), 32);
        Function<VisionInput, Sight> code = input ->
                Calls.reference(VisionTopic.TOPIC, new VisionInput(farther, input.target(), input.walls(), 32));
        assertThat(new SeenArea(look, code, 1000, PRECISION).outline())
                .isNotEmpty()
                .allSatisfy(point -> assertThat(point.length()).isBetween(199.0, 200.0));
    }

    @Test
    void aLargeMapTakesNoMoreQuestionsThanWhatIsOnScreenNeeds() {
        Random random = new Random(1);
        Grid walls = Grid.of(2048, 2048, (x, y) -> x != 1000 && random.nextInt(5) == 0 ? Grid.WALL : Grid.FLOOR);
        Vec eye = new Cell(1000, 1000).centre(32);
        List<VisionInput> asked = new ArrayList<>();
        Function<VisionInput, Sight> code = input -> {
            asked.add(input);
            return Calls.reference(VisionTopic.TOPIC, input);
        };
        new SeenArea(new VisionInput(new Cone(eye, 90, 1e6, 55), eye, walls, 32), code, 700, PRECISION).outline();
        assertThat(asked)
                .hasSizeBetween(100, 5000)
                .allMatch(input -> input.target().distanceTo(eye) < 701);
    }
}
