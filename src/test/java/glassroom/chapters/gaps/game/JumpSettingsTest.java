package glassroom.chapters.gaps.game;

import static glassroom.chapters.gaps.gap.ActorKind.PLAYER;
import static glassroom.chapters.gaps.gap.ActorKind.WALKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Shape;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Each setting's effect. The walker starts at x = 276 and goes a pixel a tick toward an edge at 352. */
class JumpSettingsTest {
    private static List<Long> takeOffs(String settings) {
        return new Session(settings).play(100).takeOffs(WALKER);
    }

    @Test
    void theOffsetMovesTheTakeOff() {
        assertThat(takeOffs("")).containsExactly(336L);
        assertThat(takeOffs("walkerOffset=6,0")).containsExactly(346L);
    }

    @Test
    void theLengthMustReachTheFloor() {
        assertThat(takeOffs("walkerLength=16")).startsWith(336L);
        assertThat(takeOffs("walkerLength=15")).startsWith(276L);
    }

    @Test
    void theIntervalPutsOffTheCheckOrMissesTheEdge() {
        assertThat(takeOffs("walkerInterval=0.4")).containsExactly(348L);
        assertThat(takeOffs("walkerInterval=0.9")).isEmpty();
    }

    @Test
    void theMaskSaysWhatCountsAsFloor() {
        assertThat(takeOffs("walkerMask=2")).startsWith(276L);
        assertThat(takeOffs("walkerMask=3")).startsWith(336L);
    }

    @Test
    void theJumpSpeedSetsTheApex() {
        assertThat(new Session("walkerJumpSpeed=-300").play(80).body(WALKER).feet())
                .isCloseTo(384 - 50, within(1e-6));
        assertThat(new Session("walkerJumpSpeed=-450").play(90).body(WALKER).feet())
                .isCloseTo(384 - 112.5, within(1e-6));
    }

    @Test
    void theFallLimitStopsASecondJumpWhenThereIsNoFloorTest() {
        // Half a second into its jump, the walker is falling at 130 px/s.
        Session loose = new Session("walkerCooldown=0.5 walkerFallLimit=140")
                .with("no-floor-check")
                .play(100);
        Session strict = new Session("walkerCooldown=0.5 walkerFallLimit=120")
                .with("no-floor-check")
                .play(100);
        assertThat(loose.takeOffs(WALKER)).containsExactly(336L, 366L);
        assertThat(strict.takeOffs(WALKER)).containsExactly(336L);
    }

    @Test
    void theDelayPutsOffTheJumpOrLosesIt() {
        assertThat(takeOffs("walkerDelay=0.2")).containsExactly(348L);
        assertThat(new Session("walkerDelay=0.6").play(100).of(WALKER, "dropped"))
                .hasSize(1);
    }

    @Test
    void theCooldownSpacesJumps() {
        assertThat(takeOffs("walkerMask=0")).startsWith(276L, 319L);
        assertThat(takeOffs("walkerMask=0 walkerCooldown=1")).startsWith(276L, 336L);
    }

    @Test
    void theSourceSaysWhichWayToLook() {
        assertThat(takeOffs("walkerSource=left")).isEmpty();
        assertThat(new Session("playerStart=90,368").play(5).takeOffs(PLAYER)).isEmpty();
        assertThat(new Session("playerStart=90,368 playerSource=facing").play(5).takeOffs(PLAYER))
                .containsExactly(90L);
    }

    @Test
    void aLocalOffsetScalesWithTheBodyAndAWorldOneDoesNot() {
        assertThat(takeOffs("walkerScale=0.5")).startsWith(344L);
        assertThat(takeOffs("walkerScale=0.5 walkerSpace=world")).startsWith(336L);
    }

    @Test
    void debugDrawShowsTheRay() {
        Session session = new Session("").play(10);
        Predicate<Shape> isRay = shape -> shape instanceof Shape.Polyline line
                && line.points().equals(List.of(new Vec(302, 368), new Vec(302, 400)));
        Function<Setup, List<Shape>> shapes = setup -> GapsGame.GAME
                .picture(session.frame.state(), setup, Calls.under(setup))
                .panels()
                .get(0)
                .shapes();
        assertThat(shapes.apply(Setup.DEFAULTS)).anyMatch(isRay);
        assertThat(shapes.apply(Setup.DEFAULTS.with(GapsSettings.of(WALKER).debugDraw(), false)))
                .noneMatch(isRay);
    }

    @Test
    void aDryRunOnlyLogs() {
        Session session = new Session("walkerDryRun=true").play(150);
        assertThat(session.takeOffs(WALKER)).isEmpty();
        assertThat(session.of(WALKER, "dry-run")).isNotEmpty();
        assertThat(session.of(WALKER, "fell")).hasSize(1);
    }
}
