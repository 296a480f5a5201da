package glassroom.chapters.rain.mask;

import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Type;
import java.util.List;

/** The mask topic's settings and pitfall. */
public final class MaskSettings {
    static final String ID = "mask";

    public static final Setting<TileKind> TILE =
            Setting.of(ID, "tile", new Type.Choice<>(List.of(TileKind.values()), TileKind::name), TileKind.L);
    public static final Setting<Integer> FROM = Setting.of(ID, "from", new Type.Whole(0, 3), 0);
    public static final Setting<Integer> TURNS = Setting.of(ID, "turns", Type.Whole.ANY, 1);

    public static final Pitfall STALE_MASK = new Pitfall(ID, "stale-mask", "bend");

    private MaskSettings() {}
}
