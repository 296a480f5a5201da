package glassroom.chapters.blocks.bag;

import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.math.Picks;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A fair shuffle, for a learner to write. */
public final class BagExercise implements Exercise<BagInput, BagResult, BagExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        List<String> shuffle(List<String> items, Picks picks);
    }

    static final BagExercise EXERCISE = new BagExercise();

    private static final int MOST_PICKS = 1_000;

    private BagExercise() {}

    @Override
    public Topic<BagInput, BagResult> topic() {
        return BagTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Optional<Judge<BagInput, BagResult, Methods>> judge() {
        return Optional.of(BagJudge.JUDGE);
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Picks.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("shuffle"));
    }

    @Override
    public BagResult answer(Methods code, BagInput input, Tracing tracing) {
        Methods checked = checked(code);
        return input.shuffled(checked, () -> tracing.muted(() -> Tally.of(checked, input.items())));
    }

    /** The code gets a list of its own, to shuffle in place if it likes. An item twice is for the game to show. */
    static Methods checked(Methods code) {
        return (items, picks) -> {
            List<String> order = code.shuffle(new ArrayList<>(items), limited(picks));
            require(order.size() == items.size(), "count", order.size(), items.size());
            require(items.containsAll(order), "item", items);
            return order;
        };
    }

    private static Picks limited(Picks picks) {
        int[] made = {0};
        return bound -> {
            require(bound > 0, "bound", bound);
            require(++made[0] <= MOST_PICKS, "picks", MOST_PICKS);
            return picks.below(bound);
        };
    }

    private static void require(boolean holds, String what, Object... values) {
        if (!holds) {
            throw new UnusableAnswer(Text.of("bag.exercise.unusable." + what, values));
        }
    }

    @Override
    public BagResult noAnswer(BagInput input) {
        return answer((items, picks) -> items, input, Tracing.NONE);
    }
}
