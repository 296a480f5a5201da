package glassroom.chapters.room.brain;

import glassroom.algo.room.EnemyBrain.Memory;
import glassroom.algo.room.EnemyBrain.Order;
import glassroom.algo.room.EnemyBrain.Senses;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** The enemy's brain, for a learner to write. */
public final class BrainExercise implements Exercise<BrainInput, Order, BrainExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        Order think(Senses senses, Memory memory);
    }

    static final BrainExercise EXERCISE = new BrainExercise();

    /** As a multiple of the room's own speed for the enemy. */
    private static final double FASTEST = 2;

    /** The points that a setting can hold, so that any call of the game opens as a diagram. */
    private static final Box REACH = Box.around(Vec.ZERO, 2 * Type.FARTHEST, 2 * Type.FARTHEST);

    private BrainExercise() {}

    @Override
    public Topic<BrainInput, Order> topic() {
        return BrainTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Senses.class, Memory.class, Order.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("think"));
    }

    /** A target or a speed that is no number leaves the enemy standing, and a point that is none is not remembered. */
    @Override
    public Order answer(Methods code, BrainInput input, Tracing tracing) {
        // Interned, so that a beginner's == on the name does the same in the game as in a diagram.
        Memory before = input.memory().withState(input.memory().state().intern());
        Order order = code.think(input.senses(), before);
        Memory memory = order.memory();
        if (!StateNameType.allows(memory.state())) {
            throw new UnusableAnswer(StateNameType.RULE);
        }
        boolean moves = order.target().isFinite() && order.speed() > 0;
        return new Order(
                inReach(order.target(), input.senses().position()),
                moves ? Math.min(order.speed(), FASTEST) : 0,
                order.attacks(),
                memory.withPoint(inReach(memory.point(), before.point())));
    }

    private static Vec inReach(Vec point, Vec otherwise) {
        return point.isFinite() ? REACH.nearest(point) : otherwise;
    }

    @Override
    public Order noAnswer(BrainInput input) {
        return new Order(input.senses().position(), 0, false, input.memory());
    }

    @Override
    public Optional<Judge<BrainInput, Order, Methods>> judge() {
        return Optional.empty();
    }
}
