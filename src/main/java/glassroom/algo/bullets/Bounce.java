package glassroom.algo.bullets;

import glassroom.math.Vec;
import glassroom.trace.Probe;

/** A bullet against a wall. No slope of the wall needs a special case. */
public final class Bounce {
    public enum Label {
        UNIT,
        RAW,
        DOT,
        LEAVING,
        INTO,
        SLIDE,
        BACK,
        AFTER
    }

    private Bounce() {}

    /** The velocity after touching a wall, out of which normal points. */
    public static Vec bounce(Vec velocity, Vec normal, double restitution, Probe probe) {
        Vec n;
        if (probe.pitfall("raw-normal")) {
            n = normal;
            probe.with("normal", normal).with("n", n).at(Label.RAW);
        } else {
            n = normal.normalized();
            probe.with("normal", normal).with("n", n).at(Label.UNIT);
        }
        // How fast the bullet moves away from the wall.
        double dot = velocity.dot(n);
        probe.with("velocity", velocity).with("n", n).with("dot", dot).at(Label.DOT);
        if (!probe.pitfall("bounce-twice")) {
            if (dot >= 0) {
                probe.with("velocity", velocity).with("dot", dot).at(Label.LEAVING);
                return velocity; // It is not heading in.
            }
        }
        // Split the velocity into two parts.
        Vec into = n.times(dot);
        probe.with("n", n).with("dot", dot).with("into", into).at(Label.INTO);
        Vec slide = velocity.minus(into);
        probe.with("into", into).with("slide", slide).at(Label.SLIDE);
        // The wall turns one part round, and leaves the other alone.
        Vec back = into.times(-restitution);
        probe.with("into", into)
                .with("restitution", restitution)
                .with("back", back)
                .at(Label.BACK);
        probe.with("slide", slide).with("back", back).at(Label.AFTER);
        return slide.plus(back);
    }
}
