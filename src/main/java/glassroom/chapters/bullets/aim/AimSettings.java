package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Fan;
import glassroom.chapters.bullets.Figures;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** The inputs of one volley. */
public final class AimSettings {
    public static final int MOST_BULLETS = 360;
    public static final Type<Double> ARC_DEGREES = new Type.Decimal(-3600, 3600, 0, 360, 1);

    static final String AIM = "aim";

    static final Setting<Vec> FROM = Setting.of(AIM, "from", Types.POINT, Vec.ZERO);
    static final Setting<Vec> TO = Setting.of(AIM, "to", Types.POINT, new Vec(80, 60));
    static final Setting<Double> SPEED = Setting.of(AIM, "speed", new Type.Decimal(0, Type.FARTHEST, 0, 20, 0.1), 10.0);
    static final Setting<Integer> COUNT = Setting.of(AIM, "count", new Type.Whole(1, MOST_BULLETS), 1);
    static final Setting<Double> ARC = Setting.of(AIM, "arc", ARC_DEGREES, 40.0);

    static final Framing FRAMING =
            Framing.of(AIM, 1, AimSettings::content, setup -> Box.holding(setup.get(FROM), setup.get(TO)));
    static final List<Setting<?>> ALL = FRAMING.after(FROM, TO, SPEED, COUNT, ARC);

    private AimSettings() {}

    public static Setup of(Vec from, Vec to, Fan fan) {
        return Setup.DEFAULTS
                .with(FROM, from)
                .with(TO, to)
                .with(SPEED, fan.speed())
                .with(COUNT, fan.count())
                .with(ARC, fan.arc());
    }

    /** Centred on the emitter, so that the target can be dragged through all four quadrants. */
    private static Box content(Setup setup) {
        return Figures.around(setup.get(FROM), Math.max(4, 0.9 * setup.get(FROM).distanceTo(setup.get(TO))));
    }
}
