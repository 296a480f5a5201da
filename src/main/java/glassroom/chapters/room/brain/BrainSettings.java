package glassroom.chapters.room.brain;

import glassroom.algo.room.EnemyBrain.Memory;
import glassroom.algo.room.EnemyBrain.Senses;
import glassroom.chapters.room.path.PathSettings;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Place;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;

/** The senses and the memory, as settings. */
final class BrainSettings {
    static final String ID = "brain";

    static final Setting<Vec> POSITION = Setting.of(ID, "position", Types.POINT, new Vec(112, 112));
    static final Setting<Vec> PLAYER = Setting.of(ID, "player", Types.POINT, new Vec(176, 240));
    static final Setting<Vec> PATROL_POINT = Setting.of(ID, "patrolPoint", Types.POINT, new Vec(528, 112));
    static final Setting<Vec> POINT = Setting.of(ID, "point", Types.POINT, new Vec(80, 400));

    /** Those that can be dragged, each by a handle of its name. */
    static final List<Setting<Vec>> PLACES = List.of(POSITION, PLAYER, PATROL_POINT, POINT);

    static final Setting<Grid> GRID =
            Setting.of(ID, "grid", Types.GRID, PathSettings.GRID.initial()).in(Place.HIDDEN);

    private static final Setting<Integer> TICK = Setting.of(ID, "tick", new Type.Whole(0, Integer.MAX_VALUE), 0);
    private static final Setting<Double> FACING = Setting.of(ID, "facing", Types.ANGLE, 40.0);
    private static final Setting<Boolean> SEES =
            Setting.of(ID, "sees", Types.FLAG, true).in(Place.TOOLBAR);
    private static final Setting<Boolean> ARRIVED =
            Setting.of(ID, "arrived", Types.FLAG, false).in(Place.TOOLBAR);
    private static final Setting<String> STATE = Setting.of(ID, "state", new StateNameType(), "patrol");
    private static final Setting<Integer> TIMER = Setting.of(ID, "timer", Type.Whole.ANY, 0);

    static final List<Setting<?>> ALL =
            List.of(STATE, POINT, TIMER, TICK, POSITION, FACING, SEES, PLAYER, PATROL_POINT, ARRIVED, GRID);

    private BrainSettings() {}

    static BrainInput read(Setup setup) {
        Senses senses = new Senses(
                setup.get(TICK),
                setup.get(POSITION),
                setup.get(FACING),
                setup.get(SEES),
                setup.get(PLAYER),
                setup.get(PATROL_POINT),
                setup.get(ARRIVED),
                setup.get(GRID));
        return new BrainInput(senses, new Memory(setup.get(STATE), setup.get(POINT), setup.get(TIMER)));
    }

    static Setup write(BrainInput input) {
        Senses senses = input.senses();
        return Setup.DEFAULTS
                .with(TICK, senses.tick())
                .with(POSITION, senses.position())
                .with(FACING, senses.facing())
                .with(SEES, senses.sees())
                .with(PLAYER, senses.player())
                .with(PATROL_POINT, senses.patrolPoint())
                .with(ARRIVED, senses.arrived())
                .with(GRID, senses.walls())
                .with(STATE, input.memory().state())
                .with(POINT, input.memory().point())
                .with(TIMER, input.memory().timer());
    }
}
