package glassroom.chapters.bullets.aim;

import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** The settings of the aim topic. */
public final class AimSettings {
    public static final int MOST_BULLETS = 360;

    static final String AIM = "aim";

    static final Setting<Vec> FROM = Setting.of(AIM, "from", Types.POINT, Vec.ZERO);
    static final Setting<Vec> TO = Setting.of(AIM, "to", Types.POINT, new Vec(80, 60));
    static final Setting<Double> SPEED = Setting.of(AIM, "speed", new Type.Decimal(0, Type.FARTHEST, 0, 20, 0.1), 10.0);
    static final Setting<Integer> COUNT = Setting.of(AIM, "count", new Type.Whole(1, MOST_BULLETS), 1);
    static final Setting<Double> ARC = Setting.of(AIM, "arc", new Type.Decimal(-3600, 3600, 0, 360, 1), 40.0);

    static final double ASPECT = 1.5;
    static final Framing FRAMING =
            Framing.of(AIM, ASPECT, AimSettings::content, setup -> Box.holding(setup.get(FROM), setup.get(TO)));
    static final List<Setting<?>> ALL = FRAMING.after(FROM, TO, SPEED, COUNT, ARC);

    static final Pitfall TRUNCATE = new Pitfall(AIM, "truncate", "slow");
    static final Pitfall PLAIN_ATAN = new Pitfall(AIM, "plain-atan", "left");

    private AimSettings() {}

    static AimInput read(Setup setup) {
        // Adding zero clears a typed -0, which atan2 would read as "to the left".
        Vec to = setup.get(TO).plus(0, 0);
        return new AimInput(setup.get(FROM), to, setup.get(SPEED), setup.get(COUNT), setup.get(ARC));
    }

    static Setup write(AimInput input) {
        return Setup.DEFAULTS
                .with(FROM, input.from())
                .with(TO, input.to())
                .with(SPEED, input.speed())
                .with(COUNT, input.count())
                .with(ARC, input.arc());
    }

    /** Centred on the emitter, so that the target can be dragged through all four quadrants. */
    private static Box content(Setup setup) {
        return DiagramParts.around(
                setup.get(FROM), Math.max(4, 0.9 * setup.get(FROM).distanceTo(setup.get(TO))));
    }
}
