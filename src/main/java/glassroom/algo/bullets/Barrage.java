package glassroom.algo.bullets;

import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** A bullet pattern for a learner to start from. The public members of its types are a released format. */
public final class Barrage {
    public enum Label {
        START,
        SPIRAL_DUE,
        ARM,
        AIMED_DUE,
        AIMED,
        FIRE
    }

    /** A bullet to fire: its heading in degrees, and pixels a tick. */
    public record Shot(double heading, double speed, Size size, Colour colour) {
        public Shot(double heading, double speed) {
            this(heading, speed, Size.MEDIUM, Colour.ORANGE);
        }
    }

    public enum Size {
        SMALL,
        MEDIUM,
        LARGE
    }

    public enum Colour {
        RED,
        ORANGE,
        YELLOW,
        GREEN,
        BLUE,
        PURPLE
    }

    private Barrage() {}

    /** The shots to fire in one tick. */
    public static List<Shot> fire(int tick, Vec emitter, Vec ship, Probe probe) {
        List<Shot> shots = new ArrayList<>();
        probe.with("tick", tick).with("emitter", emitter).with("ship", ship).at(Label.START);
        if (tick % 4 == 0) {
            probe.with("tick", tick).at(Label.SPIRAL_DUE);
            // Each arm points a little farther round than last time.
            for (int arm = 0; arm < 4; arm++) {
                double heading = 90 * arm + 1.7 * tick;
                Colour colour = arm % 2 == 0 ? Colour.PURPLE : Colour.ORANGE;
                shots.add(new Shot(heading, 2, Size.MEDIUM, colour));
                probe.with("arm", arm).with("heading", heading).at(Label.ARM);
            }
        }
        if (tick % 60 == 0) {
            probe.with("tick", tick).at(Label.AIMED_DUE);
            // Once a second, fire straight at the ship.
            double aim = ship.minus(emitter).heading();
            shots.add(new Shot(aim, 3, Size.LARGE, Colour.RED));
            probe.with("aim", aim).at(Label.AIMED);
        }
        probe.with("count", shots.size()).at(Label.FIRE);
        return shots;
    }
}
