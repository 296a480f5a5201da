package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.GapJump.Signal;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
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
 * @param waking where the body is when the timer that it waits for runs out, if that is past the edge
 */
public record Forecast(Ending ending, Optional<Flight> flight, List<Vec> trail, Optional<Box> waking) {
    private static final int RUN_UP_TICKS = 2 * Game.TICKS_PER_SECOND;

    public static Forecast of(Setup setup) {
        Rehearsal play = new Rehearsal(setup);
        int way = play.body().direction();
        for (int tick = 0; tick < RUN_UP_TICKS && !play.body().onWall(); tick++) {
            play.decide();
            if (!play.body().onFloor()) {
                return tick == 0 || play.jumps() > 0 ? flying(play) : walkingOff(play);
            } else if (play.body().direction() != way) {
                return trailing(Ending.TURNS, play);
            }
            play.move();
        }
        return new Forecast(Ending.STAYS, Optional.empty(), List.of(), Optional.empty());
    }

    private static Forecast flying(Rehearsal play) {
        Body launch = play.body();
        int jumps = play.jumps();
        play.fly();
        if (play.jumps() > jumps) {
            return trailing(Ending.JUMPS_AGAIN, play);
        }
        Flight flight = Flight.of(launch, play.level());
        // To a body that is already dropping into a pit, the wall that it meets is beside the point.
        boolean sinks = flight.ending() == Ending.BLOCKED
                && launch.fallSpeed() > 0
                && !play.body().onFloor();
        return new Forecast(sinks ? Ending.FALLS : flight.ending(), Optional.of(flight), List.of(), Optional.empty());
    }

    private static Forecast walkingOff(Rehearsal play) {
        boolean late = play.isPending() || play.heard(Signal.DROPPED);
        Ending ending = late ? Ending.LATE : Ending.MISSED;
        play.fly();
        if (play.jumps() > 0) {
            ending = Ending.JUMPS_AGAIN;
        } else if (play.heard(Signal.DRY_RUN)) {
            ending = Ending.DRY_RUN;
        }
        return trailing(ending, play);
    }

    private static Forecast trailing(Ending ending, Rehearsal play) {
        boolean waited = ending == Ending.LATE || ending == Ending.MISSED;
        return new Forecast(
                ending, Optional.empty(), play.trail(), play.waking().filter(box -> waited));
    }

    /** The flight, if it clears a gap or falls short of one. */
    Optional<Flight> measured() {
        return flight.filter(Flight::isMeasured);
    }

    /** The point of the course that bears the verdict out: where it ends, or else where it leaves its first height. */
    Optional<Vec> crux() {
        double share = ending == Ending.WEIGHTLESS || ending == Ending.FALLS ? 0.25 : 1;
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
        double width = flight.flatMap(Flight::chasm).map(Chasm::width).orElse(0.0);
        return Text.of(prefix + Names.of(ending), pixels, width);
    }
}
