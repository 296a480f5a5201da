package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.Game;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * What comes of a tick. The real components are run on to find the take-off, and a parabola predicts the rest.
 *
 * @param trail where the body's centre goes, tick by tick, when there is no one parabola to show
 * @param atTimeout where the body is when the timer that it waits for runs out, if that is past the edge
 */
public record Forecast(ForecastEnding ending, Optional<Flight> flight, List<Vec> trail, Optional<Box> atTimeout) {
    private static final int RUN_UP_TICKS = 2 * Game.TICKS_PER_SECOND;

    public static Forecast of(GapInput input, JumpDecision decision, GapDecider decider) {
        Simulation play = new Simulation(input, decision, decider);
        int way = play.body().direction();
        for (int tick = 0; tick < RUN_UP_TICKS && (tick == 0 || !play.body().onWall()); tick++) {
            play.decide();
            if (!play.body().onFloor()) {
                return tick == 0 || play.jumps() > 0 ? flying(play) : walkingOff(play);
            } else if (play.body().direction() != way) {
                return trailing(ForecastEnding.TURNS, play);
            }
            play.move();
        }
        return new Forecast(ForecastEnding.STAYS, Optional.empty(), List.of(), Optional.empty());
    }

    private static Forecast flying(Simulation play) {
        Body launch = play.body();
        int jumps = play.jumps();
        play.fly();
        if (play.jumps() > jumps) {
            return trailing(ForecastEnding.JUMPS_AGAIN, play);
        }
        Flight flight = Flight.of(launch, play.level());
        // A body that is already dropping into a pit is said to fall, even if it meets a wall on the way.
        boolean sinks = flight.ending() == ForecastEnding.BLOCKED
                && launch.fallSpeed() > 0
                && !play.body().onFloor();
        return new Forecast(
                sinks ? ForecastEnding.FALLS : flight.ending(), Optional.of(flight), List.of(), Optional.empty());
    }

    private static Forecast walkingOff(Simulation play) {
        boolean late = play.isPending() || play.had(JumpOutcome.DROPPED);
        ForecastEnding ending = late ? ForecastEnding.LATE : ForecastEnding.MISSED;
        play.fly();
        if (play.jumps() > 0) {
            ending = ForecastEnding.JUMPS_AGAIN;
        } else if (play.had(JumpOutcome.DRY_RUN)) {
            ending = ForecastEnding.DRY_RUN;
        }
        return trailing(ending, play);
    }

    private static Forecast trailing(ForecastEnding ending, Simulation play) {
        boolean waited = ending == ForecastEnding.LATE || ending == ForecastEnding.MISSED;
        return new Forecast(
                ending, Optional.empty(), play.trail(), play.atTimeout().filter(box -> waited));
    }

    /** The flight, if it clears a gap or falls short of one. */
    Optional<Flight> measured() {
        return flight.filter(Flight::isMeasured);
    }

    /** Where the verdict is written: at the end of the flight, or else on the trail before it goes out of view. */
    Optional<Vec> labelPoint() {
        if (ending == ForecastEnding.JUMPS_AGAIN) {
            return Optional.of(trail.get(0));
        }
        double share = ending == ForecastEnding.WEIGHTLESS || ending == ForecastEnding.FALLS ? 0.25 : 1;
        return flight.map(one -> one.path().at(share * one.seconds()))
                .or(() -> trail.stream()
                        .takeWhile(point -> point.y() <= trail.get(0).y())
                        .reduce((earlier, later) -> later));
    }

    /** A few words for the picture, such as "clears it by 7 px". */
    public Text verdict() {
        return say("gap.verdict.");
    }

    Text sentence() {
        return say("gap.forecast.");
    }

    private Text say(String prefix) {
        double distance = Math.abs(measured().map(Flight::margin).orElse(0.0));
        Text pixels = Text.formula(distance < 1 ? "{0:1}" : "{0:0}", distance);
        double width = flight.flatMap(Flight::gap).map(FloorGap::width).orElse(0.0);
        return Text.of(prefix + Names.of(ending), pixels, width);
    }
}
