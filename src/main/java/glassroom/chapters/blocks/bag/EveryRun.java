package glassroom.chapters.blocks.bag;

import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Deals out the runs of picks that some code can make, one after another, with the likeliest branches first. */
final class EveryRun {
    private static final int MOST_RUNS = 1_000;

    /** The picks of an earlier run up to a depth, and then each of the other picks that it could have made there. */
    private record Branch(List<Integer> earlier, int depth, int bound, int shift, double chance) {
        int pick(int index) {
            return index < depth ? earlier.get(index) : (int) (((long) earlier.get(depth) + shift) % bound);
        }
    }

    private final PriorityQueue<Branch> waiting =
            new PriorityQueue<>(Comparator.comparingDouble(branch -> -branch.chance()));

    /** Past its branch a run goes on at random, since code that picks until it likes the answer might never like 0. */
    private final SeededRandom random = new Dice(0).roll();

    private @Nullable Branch branch;
    private List<Integer> picks = new ArrayList<>();
    private double chance;
    private int runs;

    /** Begins the next run, and tells whether there is one. */
    boolean next() {
        Branch next = waiting.poll();
        if (next != null && next.shift() + 1 < next.bound()) {
            waiting.add(new Branch(next.earlier(), next.depth(), next.bound(), next.shift() + 1, next.chance()));
        }
        branch = next;
        picks = new ArrayList<>();
        chance = 1;
        runs++;
        return runs == 1 || (next != null && runs <= MOST_RUNS);
    }

    int pick(int bound) {
        int depth = picks.size();
        chance /= bound;
        if (branch != null && depth <= branch.depth()) {
            // Code that remembers earlier runs may ask for another range this time.
            picks.add(branch.pick(depth) % bound);
        } else {
            picks.add(random.nextInt(bound));
            if (bound > 1 && chance > Tally.SLACK) {
                waiting.add(new Branch(picks, depth, bound, 1, chance));
            }
        }
        return picks.get(depth);
    }

    /** The chance of this run's picks so far. */
    double chance() {
        return chance;
    }
}
