package glassroom.chapters.room.vectors;

import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;

/** The settings and pitfalls of the vectors topic. */
public final class VectorsSettings {
    /** Where the two vectors come from, which the legend tells. */
    public enum Source {
        FREE,
        PLAYER,
        ENEMY
    }

    static final String ID = "vectors";

    public static final Setting<Vec> A = Setting.of(ID, "a", Types.POINT, new Vec(3, 4));
    public static final Setting<Vec> B = Setting.of(ID, "b", Types.POINT, new Vec(4, -1));
    public static final Setting<Double> SPEED = Setting.of(ID, "speed", new Type.Decimal(0, 2000, 0, 300, 5), 140.0);
    public static final Setting<VectorIdea> SHOW = Setting.of(
                    ID, "show", Types.choice(VectorIdea.class), VectorIdea.ALL)
            .having(Setting.Effect.VIEW)
            .in(Setting.Place.TOOLBAR);

    /** How far the whole paper reaches from the origin, at least. */
    public static final Setting<Double> REACH =
            Setting.of(ID, "reach", Types.decimal(2, Type.FARTHEST, 1), 2.0).in(Setting.Place.HIDDEN);

    public static final Setting<Source> SOURCE =
            Setting.of(ID, "source", Types.choice(Source.class), Source.FREE).in(Setting.Place.HIDDEN);

    public static final Pitfall RAW_DIAGONAL = new Pitfall(ID, "raw-diagonal", "diagonal");
    public static final Pitfall DIVIDE_BY_ZERO = new Pitfall(ID, "divide-by-zero", "zero");
    public static final Pitfall ACOS_NAN = new Pitfall(ID, "acos-nan", "parallel");

    private VectorsSettings() {}
}
