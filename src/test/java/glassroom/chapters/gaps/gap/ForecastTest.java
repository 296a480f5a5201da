package glassroom.chapters.gaps.gap;

import static glassroom.lesson.Game.TICK_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.GapJump;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Motion;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ForecastTest {
    @Property(tries = 600, seed = "8")
    void playBearsOutThePredictedLanding(@ForAll long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int way = random.nextBoolean() ? 1 : -1;
        int width = random.nextInt(1, 5);
        int farRow = random.nextInt(5, 8);
        Grid grid = Grid.of(40, 10, (x, y) -> {
            int along = way > 0 ? x : 39 - x;
            return (along < 5 && y >= 6) || (along >= 5 + width && y >= farRow) ? Grid.WALL : Grid.FLOOR;
        });
        Setup setup = Setup.DEFAULTS
                .with(GapSettings.GRID, grid)
                .with(GapSettings.AT, new Vec(640 - way * random.nextDouble(500, 520), 176))
                .with(GapSettings.DIRECTION, way)
                .with(GapSettings.RIG.speed, random.nextDouble(30, 240))
                .with(GapSettings.RIG.jumpSpeed, -random.nextDouble(280, 600))
                .with(GapSettings.RIG.gravity, random.nextDouble(600, 1100));
        Flight flight = Forecast.of(setup).flight().orElseThrow();

        Level level = GapSettings.level(setup);
        GapJump gapJump = GapSettings.gapJump(setup, signal -> {});
        Body body = GapSettings.body(setup);
        while (body.onFloor()) {
            body = Motion.move(gapJump.update(body, level, TICK_SECONDS, Probe.SILENT), level, TICK_SECONDS);
        }
        boolean bumped = false;
        while (!body.onFloor() && body.feet() < 400) {
            body = Motion.move(body, level, TICK_SECONDS);
            bumped |= body.onWall();
        }

        switch (flight.ending()) {
            case CLEARS, HOPS, BRINK -> {
                assertThat(body.onFloor()).isTrue();
                assertThat(body.position().distanceTo(flight.end().centre()))
                        .isLessThanOrEqualTo(setup.get(GapSettings.RIG.speed) * TICK_SECONDS + 0.05);
            }
            case BLOCKED -> assertThat(bumped).isTrue();
            default -> assertThat(body.onFloor()).as("%s", flight).isFalse();
        }
    }
}
