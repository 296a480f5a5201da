package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.Disc;
import glassroom.chapters.bullets.Figures;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** The inputs of one hit test. */
public final class HitSettings {
    static final String HIT = "hit";
    static final Type.Decimal RADIUS = new Type.Decimal(0, Type.FARTHEST, 0, 40, 0.5);

    static final Setting<Vec> A = Setting.of(HIT, "a", Types.POINT, new Vec(-40, 20));
    static final Setting<Double> RA = Setting.of(HIT, "ra", RADIUS, 14.0);
    static final Setting<Vec> VELOCITY = Setting.of(HIT, "velocity", Types.POINT, new Vec(72, -51));
    static final Setting<Vec> B = Setting.of(HIT, "b", Types.POINT, new Vec(20, 0));
    static final Setting<Double> RB = Setting.of(HIT, "rb", RADIUS, 8.0);

    private static final double ASPECT = 1.6;
    static final Framing FRAMING = Framing.of(HIT, ASPECT, HitSettings::content, HitSettings::content);
    static final List<Setting<?>> ALL = FRAMING.after(A, RA, VELOCITY, B, RB);

    private HitSettings() {}

    public static Setup of(Disc a, Vec move, Disc b) {
        return Setup.DEFAULTS
                .with(A, a.centre())
                .with(RA, a.radius())
                .with(VELOCITY, move)
                .with(B, b.centre())
                .with(RB, b.radius());
    }

    /** With the view held on b, so that it keeps still while a game's bullets come and go. */
    public static Setup watchingB(Setup setup) {
        return FRAMING.pin(setup, Framing.centredOn(setup.get(B), content(setup), ASPECT));
    }

    static Disc a(Setup setup) {
        return new Disc(setup.get(A), setup.get(RA));
    }

    static Disc b(Setup setup) {
        return new Disc(setup.get(B), setup.get(RB));
    }

    private static Box content(Setup setup) {
        Box start = Figures.around(setup.get(A), setup.get(RA));
        return start.union(start.moved(setup.get(VELOCITY)))
                .union(Figures.around(setup.get(B), setup.get(RA) + setup.get(RB)));
    }
}
