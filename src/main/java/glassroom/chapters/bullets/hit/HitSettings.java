package glassroom.chapters.bullets.hit;

import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** The settings of the hit topic. */
final class HitSettings {
    static final String HIT = "hit";
    static final Type.Decimal RADIUS = new Type.Decimal(0, Type.FARTHEST, 0, 40, 0.5);

    static final Setting<Vec> A = Setting.of(HIT, "a", Types.POINT, new Vec(-40, 20));
    static final Setting<Double> RA = Setting.of(HIT, "ra", RADIUS, 14.0);
    static final Setting<Vec> VELOCITY = Setting.of(HIT, "velocity", Types.POINT, new Vec(72, -51));
    static final Setting<Vec> B = Setting.of(HIT, "b", Types.POINT, new Vec(20, 0));
    static final Setting<Double> RB = Setting.of(HIT, "rb", RADIUS, 8.0);

    static final double ASPECT = 1.6;
    static final Framing FRAMING = Framing.of(HIT, ASPECT, setup -> read(setup).bounds(), HitSettings::centres);
    static final List<Setting<?>> ALL = FRAMING.after(A, RA, VELOCITY, B, RB);

    static final Pitfall NO_SWEEP = new Pitfall(HIT, "no-sweep", "fast");
    static final Pitfall UNSQUARED = new Pitfall(HIT, "unsquared", "overlap");

    private HitSettings() {}

    static HitInput read(Setup setup) {
        return new HitInput(setup.get(A), setup.get(RA), setup.get(VELOCITY), setup.get(B), setup.get(RB));
    }

    static Setup write(HitInput input) {
        return Setup.DEFAULTS
                .with(A, input.a())
                .with(RA, input.ra())
                .with(VELOCITY, input.move())
                .with(B, input.b())
                .with(RB, input.rb());
    }

    private static Box centres(Setup setup) {
        HitInput input = read(setup);
        return Box.holding(input.a(), input.end(), input.b());
    }
}
