package glassroom.chapters.room.vision;

import glassroom.chapters.room.path.PathSettings;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.lesson.settings.ViewSettings;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import java.util.List;

/** The settings and pitfalls of the vision topic. */
public final class VisionSettings {
    static final String ID = "vision";
    static final Type.Decimal DISTANCE = new Type.Decimal(0, Type.FARTHEST, 0, 400, 5);

    public static final Setting<Vec> ENEMY = Setting.of(ID, "enemy", Types.POINT, new Vec(208, 176));
    public static final Setting<Double> FACING = Setting.of(ID, "facing", Types.ANGLE, 0.0);
    public static final Setting<Vec> PLAYER = Setting.of(ID, "player", Types.POINT, new Vec(336, 176));
    public static final Setting<Double> RANGE = Setting.of(ID, "range", DISTANCE, 160.0);
    public static final Setting<Double> HALF_ANGLE = Setting.of(ID, "halfAngle", Types.decimal(0, 180, 1), 55.0);
    public static final Setting<Grid> GRID =
            Setting.of(ID, "grid", Types.GRID, PathSettings.GRID.initial()).in(Setting.Place.HIDDEN);
    public static final Setting<Double> CELL_SIZE =
            Setting.of(ID, "cellSize", new Type.Decimal(0.001, 10_000, 8, 128, 1), 32.0);

    static final Framing FRAMING = new Framing(
            ViewSettings.Corners.of(ID), VisionSettings::fitted, (view, setup) -> view.contains(setup.get(ENEMY)));

    /** The settings that the room lists too. */
    public static final List<Setting<?>> SHARED = List.of(RANGE, HALF_ANGLE);

    public static final Pitfall UNWRAPPED_ANGLE = new Pitfall(ID, "unwrapped-angle", "seam");
    public static final Pitfall UNNORMALIZED_DOT = new Pitfall(ID, "unnormalized-dot", "aside");
    public static final Pitfall NO_RAY = new Pitfall(ID, "no-ray", "wall");

    private VisionSettings() {}

    /** The cone, and the way to the player up to just beyond the range, so that a far player does not shrink it. */
    private static Box fitted(Setup setup) {
        Vec eye = setup.get(ENEMY);
        double size = Math.max(setup.get(RANGE), setup.get(CELL_SIZE));
        Vec offset = setup.get(PLAYER).minus(eye);
        Vec onward = offset.plus(offset.normalized().times(0.1 * size)).limited(1.36 * size);
        Box used = coneBounds(setup).union(Box.holding(eye.plus(onward))).grown(0.08 * size);
        return used.union(Box.around(used.centre(), 2 * size, 2 * size));
    }

    static Box coneBounds(Setup setup) {
        Vec eye = setup.get(ENEMY);
        double half = setup.get(HALF_ANGLE);
        return Sketch.arcPoints(eye, setup.get(RANGE), Angles.wrap(setup.get(FACING)) - half, 2 * half).stream()
                .map(Box::holding)
                .reduce(Box.holding(eye), Box::union);
    }
}
