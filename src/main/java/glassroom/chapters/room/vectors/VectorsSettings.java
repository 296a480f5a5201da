package glassroom.chapters.room.vectors;

import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.lesson.settings.ViewSettings;
import glassroom.math.Box;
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

    private static final ViewSettings.Reach VIEW = ViewSettings.Reach.of(ID);

    /** How far the paper reaches from the origin, at least. */
    public static final Setting<Double> REACH = VIEW.reach();

    /** The view is a square of paper that holds the arrows. Its reach is always a round number. */
    static final Framing FRAMING = new Framing(VIEW, VectorsSettings::fitted, VectorsSettings::holdsArrows);

    public static final Setting<Source> SOURCE =
            Setting.of(ID, "source", Types.choice(Source.class), Source.FREE).in(Setting.Place.HIDDEN);

    public static final Pitfall RAW_DIAGONAL = new Pitfall(ID, "raw-diagonal", "diagonal");
    public static final Pitfall DIVIDE_BY_ZERO = new Pitfall(ID, "divide-by-zero", "zero");
    public static final Pitfall ACOS_NAN = new Pitfall(ID, "acos-nan", "parallel");

    private VectorsSettings() {}

    private static Box fitted(Setup setup) {
        double reach = GraphPaper.roundedUp(Math.max(setup.get(REACH), longestPart(setup)));
        return Box.around(Vec.ZERO, 2 * reach, 2 * reach);
    }

    private static boolean holdsArrows(Box view, Setup setup) {
        return view.right() >= longestPart(setup) && view.right() == GraphPaper.roundedUp(view.right());
    }

    /** The largest x or y of the arrows on show, whatever its sign. */
    private static double longestPart(Setup setup) {
        Vec a = setup.get(A);
        Vec b = setup.get(SHOW) == VectorIdea.LENGTH ? Vec.ZERO : setup.get(B);
        return Math.max(Math.max(Math.abs(a.x()), Math.abs(a.y())), Math.max(Math.abs(b.x()), Math.abs(b.y())));
    }
}
