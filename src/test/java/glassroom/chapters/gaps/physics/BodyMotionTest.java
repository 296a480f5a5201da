package glassroom.chapters.gaps.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.slide.BoxMover;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BodyMotionTest {
    private static final double DT = 1.0 / 60;

    private static TileLevel level(String rows, Box... platforms) {
        return new TileLevel(Types.GRID.parse(rows), List.of(platforms));
    }

    private static Body body(Vec at, Vec velocity, double gravity) {
        return new Body(new Body.Build(new Vec(24, 32), 1, gravity), at, velocity, 1, false, false);
    }

    private static Body after(int ticks, Body start, TileLevel level) {
        Body body = start;
        for (int tick = 0; tick < ticks; tick++) {
            body = BodyMotion.move(body, level, DT, BoxMover.REFERENCE).body();
        }
        return body;
    }

    @Test
    void everyTickOfAJumpLiesOnTheParabola() {
        Body start = body(new Vec(50, 0), new Vec(60, -320), 900);
        for (int ticks = 1; ticks < 60; ticks++) {
            Vec expected = Parabola.ofFrontFoot(start).at(ticks * DT);
            assertThat(after(ticks, start, level(".")).frontFoot().distanceTo(expected))
                    .isLessThan(1e-9);
        }
    }

    @Test
    void seamsCatchNeitherFeetOnAFloorNorABodySlidingDownAWall() {
        Body walked = after(60, body(new Vec(20, 16), new Vec(60, 0), 900), level("..../#2##"));
        assertThat(walked.position().x()).isCloseTo(80, within(1e-9));
        assertThat(walked.onFloor()).isTrue();

        Body slid = after(60, body(new Vec(20, 16), new Vec(60, 0), 900), level(".#/.#/.#/##"));
        assertThat(slid.position()).isEqualTo(new Vec(20, 80));
        assertThat(slid.onWall()).isTrue();
    }

    @Test
    void aPlatformIsSolidOnlyFromAbove() {
        TileLevel level = level(".", new Box(0, 40, 48, 16));
        Body body = after(90, body(new Vec(24, 76), new Vec(0, -350), 900), level);
        assertThat(body.feet()).isEqualTo(40);
        assertThat(body.onFloor()).isTrue();
    }

    @Property(tries = 400, seed = "8")
    void noBodyPassesThroughATileAtAnyAllowedSpeed(@ForAll long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        // A sealed room, one tile thick, with tiles strewn round a clear middle.
        Grid room = Grid.of(11, 11, (x, y) -> {
            boolean rim = x % 10 == 0 || y % 10 == 0;
            boolean middle = Math.abs(x - 5) <= 1 && Math.abs(y - 5) <= 1;
            return rim || (!middle && random.nextInt(5) == 0) ? 2 * random.nextInt(2) : Grid.FLOOR;
        });
        TileLevel level = new TileLevel(room, List.of());
        Body.Build build = new Body.Build(new Vec(24, 32), random.nextDouble(0.5, 2), random.nextDouble(20_000));
        Body body = new Body(build, new Vec(176, 176), Vec.ZERO, 1, false, false);
        for (int tick = 0; tick < 120; tick++) {
            if (tick % 6 == 0) {
                body = body.running(random.nextDouble(-5000, 5000)).jumping(-random.nextDouble(5000));
            }
            body = BodyMotion.move(body, level, DT, BoxMover.REFERENCE).body();
            assertThat(TileCollisions.blocks(level, body.box())).isFalse();
            assertThat(room.bounds(32).grown(-32).contains(body.position())).isTrue();
        }
    }
}
