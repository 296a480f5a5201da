package glassroom.chapters.room.turn;

import glassroom.algo.room.Smoothing;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.picture.Role;
import java.util.List;

/** The settings and pitfalls of the turn topic. */
public final class TurnSettings {
    static final String ID = "turn";
    public static final List<Integer> FRAME_RATES = List.of(30, 60, 144);
    static final Type.Decimal SHARE = new Type.Decimal(-Type.FARTHEST, Type.FARTHEST, 0, 1, 0.01);

    public static final Setting<Double> FROM = Setting.of(ID, "from", Types.ANGLE, 350.0);
    public static final Setting<Double> TO = Setting.of(ID, "to", Types.ANGLE, 10.0);

    /** The share of the gap that closes in one tick of the game. */
    public static final Setting<Double> WEIGHT = Setting.of(ID, "weight", SHARE, 10 * Game.TICK_SECONDS);

    /** The room lists it too, and turns its enemy this many times a second. */
    public static final Setting<Integer> FRAME_RATE =
            Setting.of(ID, "frameRate", new Type.Choice<>(FRAME_RATES, String::valueOf), 60);

    /** The room lists it too. */
    public static final Setting<Smoothing> SMOOTHING =
            Setting.of(ID, "smoothing", Types.choice(Smoothing.class), Smoothing.LINEAR);

    public static final Setting<Boolean> COMPARE = Setting.of(ID, "compare", Types.FLAG, false)
            .having(Setting.Effect.VIEW)
            .in(Setting.Place.TOOLBAR);

    public static final Pitfall LONG_WAY = new Pitfall(ID, "long-way", "seam");
    public static final Pitfall FIXED_WEIGHT = new Pitfall(ID, "frame-rate", "screens");

    private TurnSettings() {}

    /** A frame rate's colour, in the plot and in the room. */
    public static Role role(int frameRate) {
        return List.of(Role.COOL, Role.GOOD, Role.RESULT).get(FRAME_RATES.indexOf(frameRate));
    }
}
