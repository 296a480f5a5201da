package glassroom.chapters.gaps.gap;

import static glassroom.lesson.Game.TICK_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.BodyMotion;
import glassroom.chapters.gaps.slide.BoxMover;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import glassroom.math.Vec;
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
                .with(GapSettings.BODY.speed, random.nextDouble(30, 240))
                .with(GapSettings.BODY.jumpSpeed, -random.nextDouble(280, 600))
                .with(GapSettings.BODY.gravity, random.nextDouble(600, 1100));
        GapInput input = GapInput.of(setup);
        Flight flight = Forecast.of(input, GapDecider.REFERENCE.decide(input), GapDecider.REFERENCE)
                .flight()
                .orElseThrow();

        TileLevel level = input.level();
        Body body = input.body();
        while (body.onFloor()) {
            GapInput now = input.with(body);
            body = BodyMotion.move(
                            now.bodyAfter(GapDecider.REFERENCE.decide(now)), level, TICK_SECONDS, BoxMover.REFERENCE)
                    .body();
        }
        boolean bumped = false;
        while (!body.onFloor() && body.feet() < 400) {
            body = BodyMotion.move(body, level, TICK_SECONDS, BoxMover.REFERENCE)
                    .body();
            bumped |= body.onWall();
        }

        switch (flight.ending()) {
            case CLEARS, HOPS, BRINK -> {
                assertThat(body.onFloor()).isTrue();
                assertThat(body.position().distanceTo(flight.end().centre()))
                        .isLessThanOrEqualTo(setup.get(GapSettings.BODY.speed) * TICK_SECONDS + 0.05);
            }
            case BLOCKED -> assertThat(bumped).isTrue();
            default -> assertThat(body.onFloor()).as("%s", flight).isFalse();
        }
    }
}
