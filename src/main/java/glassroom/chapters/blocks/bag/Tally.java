package glassroom.chapters.blocks.bag;

import glassroom.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The orders that a shuffle gives over the runs of picks that it can make. A shuffle that picks again until it finds an
 * unused item has no end of runs, so the likeliest are counted first, and each chance is then a lower bound.
 *
 * @param shares in alphabetical order
 * @param isEven whether all runs were counted and are equally likely, so that their counts tell the chances
 */
public record Tally(List<Share> shares, boolean isEven) {
    /** One order, the runs that give it, and the sum of their chances. */
    public record Share(String order, int runs, double chance) {
        /** The chance in whole steps, so that two which differ only by rounding are equal. */
        double roundedChance() {
            return Numbers.rint(chance / SLACK);
        }

        Share plus(Share other) {
            return new Share(order, runs + other.runs, chance + other.chance);
        }
    }

    static final Tally NONE = new Tally(List.of(), true);

    /** Allows for rounding in a sum of chances. */
    static final double SLACK = 1e-9;

    static Tally of(BagExercise.Methods code, String items) {
        Map<String, Share> shares = new TreeMap<>();
        List<Double> chances = new ArrayList<>();
        EveryRun runs = new EveryRun();
        while (runs.next()) {
            String order = String.join("", code.shuffle(BagInput.letters(items), runs::pick));
            shares.merge(order, new Share(order, 1, runs.chance()), Share::plus);
            chances.add(runs.chance());
        }
        boolean isEven = chances.stream().allMatch(chance -> Math.abs(chance * chances.size() - 1) < SLACK);
        return new Tally(List.copyOf(shares.values()), isEven);
    }

    /** The number of orders of some items: n × (n - 1) × ... × 1. */
    static int orderCount(String items) {
        return IntStream.rangeClosed(1, items.length()).reduce(1, (product, factor) -> product * factor);
    }

    /** Every order of some items, alphabetically. */
    static List<String> orders(String items) {
        return items.isEmpty()
                ? List.of("")
                : BagInput.letters(items).stream()
                        .sorted()
                        .flatMap(first ->
                                orders(items.replace(first, "")).stream().map(first::concat))
                        .toList();
    }

    /** The share of all the orders that pass a test, under a name. */
    Share share(String name, Predicate<String> test) {
        return shares.stream().filter(share -> test.test(share.order())).reduce(new Share(name, 0, 0), Share::plus);
    }

    Share total() {
        return share("", order -> true);
    }
}
