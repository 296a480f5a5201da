package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.picture.Role;
import java.util.List;

/** The settings and pitfalls of the states topic. */
public final class StatesSettings {
    public static final Type<State> NAMES = new Type.Choice<>(List.of(State.values()), State::name);

    static final String ID = "states";

    private static final Type<Double> RANGE = new Type.Decimal(0, Type.FARTHEST, 0, 300, 5);

    public static final Setting<State> STATE = Setting.of(ID, "state", NAMES, State.PATROL);
    public static final Setting<List<Double>> DISTANCES =
            Setting.of(ID, "distances", new DistancesType(), List.of(250.0, 150.0, 30.0, 100.0, 250.0));
    public static final Setting<Boolean> SEES =
            Setting.of(ID, "sees", Types.FLAG, true).in(Setting.Place.TOOLBAR);
    public static final Setting<Double> ATTACK_RANGE = Setting.of(ID, "attackRange", RANGE, 40.0);
    public static final Setting<Double> CHASE_RANGE = Setting.of(ID, "chaseRange", RANGE, 160.0);
    public static final Setting<Double> LEASH_RANGE = Setting.of(ID, "leashRange", RANGE, 220.0);

    /** What came before the first distance, for the strip chart. */
    public static final Setting<List<StateSample>> HISTORY =
            Setting.of(ID, "history", new SamplesType(), List.<StateSample>of()).in(Setting.Place.HIDDEN);

    /** The thresholds, nearest first. The room lists them too. */
    public static final List<Setting<Double>> SHARED = List.of(ATTACK_RANGE, CHASE_RANGE, LEASH_RANGE);

    public static final Pitfall ATTACK_GAP = new Pitfall(ID, "attack-gap", "leap");
    public static final Pitfall ONE_THRESHOLD = new Pitfall(ID, "one-threshold", "edge");

    private static final double USUAL_SPAN = 300;

    private StatesSettings() {}

    public static Ranges ranges(Setup setup) {
        return new Ranges(setup.get(ATTACK_RANGE), setup.get(CHASE_RANGE), setup.get(LEASH_RANGE));
    }

    /** The distances that the ruler and the chart cover. It grows in big steps, so that it stays still in a drag. */
    static double span(Setup setup) {
        double farthest = SHARED.stream().mapToDouble(setup::get).max().orElseThrow();
        return USUAL_SPAN * Math.max(1, Math.ceil(farthest / USUAL_SPAN));
    }

    /** A threshold has the colour of the state that crossing it leads to. */
    public static Role role(Setting<Double> threshold) {
        return RoomActors.role(List.of(State.ATTACK, State.CHASE, State.PATROL).get(SHARED.indexOf(threshold)));
    }
}
