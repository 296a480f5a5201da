package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Kind;
import glassroom.algo.rain.Tile;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import java.util.List;

/** The mask topic's settings and pitfall. */
public final class MaskSettings {
    static final String ID = "mask";

    public static final Setting<Kind> TILE =
            Setting.of(ID, "tile", new Type.Choice<>(List.of(Kind.values()), Kind::name), Kind.L);
    public static final Setting<Integer> FROM = Setting.of(ID, "from", new Type.Whole(0, 3), 0);
    public static final Setting<Integer> TURNS = Setting.of(ID, "turns", Type.Whole.ANY, 1);

    public static final Pitfall STALE_MASK = new Pitfall(ID, "stale-mask", "bend");

    private MaskSettings() {}

    /** The inputs for turning a tile as it stands. */
    public static Setup turning(Tile tile, int quarters) {
        return Setup.DEFAULTS.with(TILE, tile.kind()).with(FROM, tile.turns()).with(TURNS, quarters);
    }
}
