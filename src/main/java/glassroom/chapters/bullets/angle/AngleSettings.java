package glassroom.chapters.bullets.angle;

import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;

/** The settings and pitfalls of the angle topic. */
final class AngleSettings {
    static final String ID = "angle";

    static final Setting<Double> DEGREES =
            Setting.of(ID, "degrees", new Type.Decimal(-Double.MAX_VALUE, Double.MAX_VALUE, -360, 360, 1), 30.0);
    static final Setting<Double> SPEED =
            Setting.of(ID, "speed", new Type.Decimal(-Type.FARTHEST, Type.FARTHEST, 0, 10, 0.1), 4.0);

    /** Whether the waves stand beside the circle. If not, the velocity does at the end. */
    static final Setting<Boolean> WAVES = Setting.of(ID, "waves", Types.FLAG, true)
            .having(Setting.Effect.VIEW)
            .in(Setting.Place.TOOLBAR);

    static final Pitfall DEGREES_AS_RADIANS = new Pitfall(ID, "degrees-as-radians", "thirty");
    static final Pitfall SWAPPED = new Pitfall(ID, "swapped-sin-cos", "speed");

    private AngleSettings() {}
}
