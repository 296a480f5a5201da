package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.Beam;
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

/** The inputs of one laser test. */
public final class LaserSettings {
    static final String LASER = "laser";

    static final Setting<Vec> CENTRE = Setting.of(LASER, "centre", Types.POINT, Vec.ZERO);
    static final Setting<Double> ANGLE = Setting.of(LASER, "angle", Types.ANGLE, -35.0);
    static final Setting<Double> LENGTH = Setting.of(LASER, "length", size(400), 100.0);
    static final Setting<Double> WIDTH = Setting.of(LASER, "width", size(100), 24.0);
    static final Setting<Vec> PLAYER = Setting.of(LASER, "player", Types.POINT, new Vec(46, 10));
    static final Setting<Double> RADIUS = Setting.of(LASER, "radius", size(40), 14.0);

    static final Framing FRAMING = Framing.of(LASER, 1, LaserSettings::content, LaserSettings::content);
    static final List<Setting<?>> ALL = FRAMING.after(CENTRE, ANGLE, LENGTH, WIDTH, PLAYER, RADIUS);

    private LaserSettings() {}

    public static Setup of(Beam beam, Disc player) {
        return Setup.DEFAULTS
                .with(CENTRE, beam.centre())
                .with(ANGLE, beam.angle())
                .with(LENGTH, beam.length())
                .with(WIDTH, beam.width())
                .with(PLAYER, player.centre())
                .with(RADIUS, player.radius());
    }

    static Beam beam(Setup setup) {
        return new Beam(setup.get(CENTRE), setup.get(ANGLE), setup.get(LENGTH), setup.get(WIDTH));
    }

    private static Type<Double> size(double usualMost) {
        return new Type.Decimal(0, Type.FARTHEST, 0, usualMost, 1);
    }

    /** The same at every angle, so that the view stays still while the beam turns. */
    private static Box content(Setup setup) {
        double reach = beam(setup).box().corner().length() + setup.get(RADIUS) / 2;
        return Figures.around(setup.get(CENTRE), reach).union(Figures.around(setup.get(PLAYER), setup.get(RADIUS)));
    }
}
