package glassroom.algo.room;

import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.trace.Probe;

/** A brain for a learner to start from. The public members of its records are a released format. */
public final class EnemyBrain {
    public enum Label {
        RECALL,
        NOTICE,
        ATTACK,
        CHASE,
        PATROL
    }

    /** What the enemy knows in one tick. */
    public record Senses(
            int tick,
            Vec position,
            double facing,
            boolean sees,
            Vec player,
            Vec patrolPoint,
            boolean arrived,
            Grid walls) {
        public double distance() {
            return position.distanceTo(player);
        }
    }

    /** All that it keeps from one tick to the next. */
    public record Memory(String state, Vec point, int timer) {
        public Memory withState(String newState) {
            return new Memory(newState, point, timer);
        }

        public Memory withPoint(Vec newPoint) {
            return new Memory(state, newPoint, timer);
        }

        public Memory withTimer(int newTimer) {
            return new Memory(state, point, newTimer);
        }
    }

    /** Go to the target or, at speed 0, only look at it. */
    public record Order(Vec target, double speed, boolean attacks, Memory memory) {}

    private EnemyBrain() {}

    /** What the enemy does in one tick, and what it remembers. */
    public static Order think(Senses senses, Memory memory, Probe probe) {
        String state = memory.state();
        boolean alert = state.equals("chase") || state.equals("attack");
        probe.with("state", state).with("alert", alert).at(Label.RECALL);
        // Once alert, it gives up only when the player is far away.
        double distance = senses.distance();
        boolean hunts = senses.sees() || (alert && distance <= 220);
        probe.with("sees", senses.sees())
                .with("distance", distance)
                .with("hunts", hunts)
                .at(Label.NOTICE);
        Vec player = senses.player();
        if (hunts && distance <= 40) {
            probe.with("distance", distance).at(Label.ATTACK);
            return new Order(player, 0, true, memory.withState("attack"));
        }
        if (hunts) {
            probe.with("distance", distance).at(Label.CHASE);
            return new Order(player, 1, false, memory.withState("chase"));
        }
        Vec next = senses.patrolPoint();
        probe.with("next", next).at(Label.PATROL);
        return new Order(next, 1, false, memory.withState("patrol"));
    }
}
