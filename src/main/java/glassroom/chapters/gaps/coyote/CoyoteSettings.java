package glassroom.chapters.gaps.coyote;

import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;

/** The settings and pitfalls of the coyote topic. */
public final class CoyoteSettings {
    static final String ID = "coyote";

    static final Type.Decimal AGO = new Type.Decimal(0, CoyoteInput.LONG_AGO, 0, 0.3, 0.01);
    static final Type.Decimal WINDOW = new Type.Decimal(0, 10, 0, 0.2, 0.01);

    static final Setting<Double> SINCE_FLOOR = Setting.of(ID, "sinceFloor", AGO, 0.05);
    static final Setting<Double> SINCE_PRESS = Setting.of(ID, "sincePress", AGO, 0.0);

    /** The game lists both windows too, so a change in Settings is felt in play. */
    public static final Setting<Double> COYOTE_TIME = Setting.of(ID, "coyoteTime", WINDOW, 0.1);

    public static final Setting<Double> BUFFER_TIME = Setting.of(ID, "bufferTime", WINDOW, 0.1);

    /** The game's switch. Off, a held key jumps whenever the player is on the floor. */
    public static final Setting<Boolean> JUMP_WINDOWS = Setting.of("gaps", "jumpWindows", Types.FLAG, false);

    static final Pitfall NO_COYOTE = new Pitfall(ID, "no-coyote", "late");
    static final Pitfall NO_BUFFER = new Pitfall(ID, "no-buffer", "early");
    static final Pitfall DOUBLE_JUMP = new Pitfall(ID, "double-jump", "once");

    private CoyoteSettings() {}
}
