package glassroom.chapters.blocks.bag;

import glassroom.lesson.check.Judge;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges a shuffle by the chance that it gives each order over all picks, and never by which picks give which order. */
final class BagJudge implements Judge<BagInput, BagResult, BagExercise.Methods> {
    static final BagJudge JUDGE = new BagJudge();

    /** The most items whose orders are all counted. */
    private static final int MOST_COUNTED = 6;

    /** With up to three items, at least this share of the chance must be counted for a verdict. */
    private static final double LEAST_COUNTED = 0.5;

    private BagJudge() {}

    @Override
    public List<BagInput> edgeCases() {
        return Stream.concat(
                        IntStream.rangeClosed(1, BagSettings.MOST_ITEMS).mapToObj(BagJudge::plain),
                        Stream.of(BagInput.of("ZTO", 1), BagInput.ofPieces(1, 1)))
                .toList();
    }

    /** Fairness does not depend on the seed, so these are large bags, of which one order is looked at. */
    @Override
    public BagInput randomCase(SeededRandom random) {
        String items = random.pick(List.of(BagSettings.PIECES, BagInput.alphabet(BagSettings.MOST_ITEMS)));
        return BagInput.of(items, random.nextInt(1_000_000));
    }

    @Override
    public List<BagInput> simpler(BagInput input) {
        return IntStream.range(1, input.items().length())
                .mapToObj(BagJudge::plain)
                .toList();
    }

    private static BagInput plain(int count) {
        return BagInput.of(BagInput.alphabet(count), 1);
    }

    @Override
    public Optional<Text> difference(BagInput input, BagResult answer, BagResult right) {
        return answer.isWhole()
                ? unfairness(input.items(), answer.tally())
                : Optional.of(Text.of("bag.exercise.twice", answer.order(), input.items()));
    }

    /** Two shuffles are alike if they share out the chances alike, whichever orders they favour. */
    @Override
    public boolean isAlike(BagInput input, BagResult answer, BagResult ofThePitfall) {
        return chances(answer).equals(chances(ofThePitfall));
    }

    private static List<Double> chances(BagResult result) {
        return result.tally().shares().stream()
                .map(Tally.Share::roundedChance)
                .sorted()
                .toList();
    }

    /** An answer has the tally of a small bag only. */
    @Override
    public Optional<Text> examine(BagExercise.Methods code, BagInput input) {
        return input.isSmall() || input.items().length() > MOST_COUNTED
                ? Optional.empty()
                : unfairness(input.items(), Tally.of(BagExercise.checked(code), input.items()));
    }

    /** The chances add up to 1, so if any order gets too little, another gets too much. */
    static Optional<Text> unfairness(String items, Tally tally) {
        int orders = Tally.orderCount(items);
        Optional<Text> twice = tally.shares().stream()
                .map(Tally.Share::order)
                .filter(BagInput::repeats)
                .findFirst()
                .map(order -> Text.of("bag.unfair.twice", order, items));
        Optional<Text> favoured = tally.shares().stream()
                .max(Comparator.comparingDouble(Tally.Share::roundedChance))
                .filter(share -> share.chance() > 1.0 / orders + Tally.SLACK)
                .map(share -> tally.isEven()
                        ? Text.of(
                                "bag.unfair.runs",
                                share.order(),
                                share.runs(),
                                tally.total().runs(),
                                fairShare(tally.total().runs() / (double) orders))
                        : Text.of("bag.unfair.chance", share.order(), 100 * share.chance(), orders));
        boolean uncounted = items.length() <= 3 && tally.total().chance() < LEAST_COUNTED;
        return twice.or(() -> favoured)
                .or(() -> Optional.of(Text.of("bag.unfair.uncounted")).filter(any -> uncounted));
    }

    /** A small share needs more decimals, or it would read as none. */
    private static Text fairShare(double runs) {
        return Text.formula(runs < 0.5 ? "{0:3}" : "{0:1}", runs);
    }
}
