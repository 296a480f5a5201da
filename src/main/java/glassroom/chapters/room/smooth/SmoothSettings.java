package glassroom.chapters.room.smooth;

import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.BadInput;
import java.util.List;
import java.util.stream.Stream;

/** The settings and the pitfall of the smooth topic. */
public final class SmoothSettings {
    static final String ID = "smooth";

    /** Each test looks at every cell within the radius of a line, so a body many cells wide would make it slow. */
    private static final int WIDEST_RADIUS_CELLS = 4;

    static final Type.Decimal RADII = new Type.Decimal(0, Type.FARTHEST, 0, 32, 1);

    static final Setting<Grid> GRID =
            Setting.of(ID, "grid", Types.GRID, PathSettings.GRID.initial()).in(Setting.Place.HIDDEN);
    static final Setting<Cell> FROM = Setting.of(ID, "from", Types.CELL, new Cell(3, 3));
    static final Setting<Cell> TO = Setting.of(ID, "to", Types.CELL, new Cell(16, 3));
    static final Setting<Double> RADIUS = Setting.of(ID, "radius", RADII, 12.0);
    static final Setting<Double> CELL_SIZE = Setting.of(ID, "cellSize", PathSettings.CELL_SIZE.type(), 32.0);

    /** A path to pull in place of A*'s, such as the enemy's. It holds for as long as it runs between the two ends. */
    static final Setting<List<Vec>> WAYPOINTS =
            Setting.of(ID, "waypoints", new PointsType(), List.of()).in(Setting.Place.HIDDEN);

    /** The room's switch. */
    public static final Setting<Boolean> IN_GAME = Setting.of("room", "smooth", Types.FLAG, false);

    public static final Pitfall THIN_RAY = new Pitfall(ID, "thin-ray", "graze");

    private SmoothSettings() {}

    /** Ends that are left out are those of the given waypoints, or else the ones that the path topic would pick. */
    static Setup complete(Setup setup) {
        if (setup.get(RADIUS) > widestRadius(setup)) {
            throw new BadInput(
                    "smooth.error.radius",
                    setup.typed(RADIUS),
                    WIDEST_RADIUS_CELLS,
                    Numerals.write(widestRadius(setup)));
        }
        if (!setup.get(WAYPOINTS).isEmpty()) {
            SmoothInput given = SmoothInput.along(setup.get(WAYPOINTS), setup.get(GRID), 0, setup.get(CELL_SIZE));
            Setup ended = setup.with(FROM, given.from()).with(TO, given.to());
            if (Stream.of(FROM, TO)
                    .allMatch(end -> !setup.has(end) || setup.get(end).equals(ended.get(end)))) {
                return ended;
            }
        }
        Setup search = Setup.DEFAULTS.with(PathSettings.GRID, setup.get(GRID));
        if (setup.has(FROM) || !setup.has(GRID)) {
            search = search.with(PathSettings.FROM, setup.get(FROM));
        }
        if (setup.has(TO) || !setup.has(GRID)) {
            search = search.with(PathSettings.TO, setup.get(TO));
        }
        search = PathTopic.TOPIC.complete(search);
        return setup.without(WAYPOINTS)
                .with(FROM, search.get(PathSettings.FROM))
                .with(TO, search.get(PathSettings.TO));
    }

    static double widestRadius(Setup setup) {
        return WIDEST_RADIUS_CELLS * setup.get(CELL_SIZE);
    }
}
