package glassroom.chapters.room.game;

import glassroom.algo.room.EnemyBrain.Order;
import glassroom.chapters.room.brain.BrainInput;
import glassroom.math.Vec;

/**
 * The latest decision of a learner's brain.
 *
 * @param destination the place nearest to the order's target where the enemy's body fits
 */
public record EnemyMind(BrainInput asked, Order order, Vec destination) {
    /** The name that the learner gave the state. */
    public String state() {
        return order.memory().state();
    }

    public boolean onlyLooks() {
        return order.speed() == 0;
    }
}
