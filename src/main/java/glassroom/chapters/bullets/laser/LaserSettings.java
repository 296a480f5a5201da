package glassroom.chapters.bullets.laser;

import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;
import java.util.List;

/** The settings of the laser topic. */
final class LaserSettings {
    static final String LASER = "laser";

    static final Setting<Vec> CENTRE = Setting.of(LASER, "centre", Types.POINT, Vec.ZERO);
    static final Setting<Double> ANGLE = Setting.of(LASER, "angle", Types.ANGLE, -35.0);
    static final Setting<Double> LENGTH = Setting.of(LASER, "length", size(400), 100.0);
    static final Setting<Double> WIDTH = Setting.of(LASER, "width", size(100), 24.0);
    static final Setting<Vec> PLAYER = Setting.of(LASER, "player", Types.POINT, new Vec(46, 10));
    static final Setting<Double> RADIUS = Setting.of(LASER, "radius", size(40), 14.0);

    static final Framing FRAMING = Framing.of(
            LASER,
            1.5,
            setup -> read(setup).bounds(),
            setup -> DiagramParts.around(setup.get(PLAYER), setup.get(RADIUS)));
    static final List<Setting<?>> ALL = FRAMING.after(CENTRE, ANGLE, LENGTH, WIDTH, PLAYER, RADIUS);

    static final Pitfall BOX_CORNERS = new Pitfall(LASER, "box-corners", "corner");
    static final Pitfall UPRIGHT_BOX = new Pitfall(LASER, "upright-box", "steep");

    private LaserSettings() {}

    static LaserInput read(Setup setup) {
        Beam beam = new Beam(setup.get(CENTRE), setup.get(ANGLE), setup.get(LENGTH), setup.get(WIDTH));
        return new LaserInput(beam, setup.get(PLAYER), setup.get(RADIUS));
    }

    static Setup write(LaserInput input) {
        Beam beam = input.beam();
        return Setup.DEFAULTS
                .with(CENTRE, beam.centre())
                .with(ANGLE, beam.angle())
                .with(LENGTH, beam.length())
                .with(WIDTH, beam.width())
                .with(PLAYER, input.player())
                .with(RADIUS, input.radius());
    }

    private static Type<Double> size(double usualMost) {
        return new Type.Decimal(0, Type.FARTHEST, 0, usualMost, 1);
    }

    /** The point about which the diagram turns the laser level. */
    static Vec pivot(Setup setup) {
        return read(setup).isSeenCloseUp() ? FRAMING.view(setup).centre() : setup.get(CENTRE);
    }
}
