package glassroom.algo.search.fast;

import glassroom.math.Numbers;

/**
 * Every cost is a whole number of tiny grains. A double adds those without rounding, even along the longest path of the
 * largest map, so equal costs compare as equal in whatever order their steps were added.
 */
public final class Costs {
    static final int GRAIN_BITS = 26;
    static final double GRAINS_PER_STEP = 1 << GRAIN_BITS;

    /** The length of a diagonal step. */
    public static final double SQRT_2 = inGrains(Math.sqrt(2));

    private Costs() {}

    /** A square root. One that is a whole number of diagonals equals the sum of those. */
    public static double sqrt(int square) {
        double root = Math.sqrt(square);
        double diagonals = Numbers.rint(root / SQRT_2);
        return 2 * diagonals * diagonals == square ? diagonals * SQRT_2 : inGrains(root);
    }

    private static double inGrains(double cost) {
        return Numbers.rint(cost * GRAINS_PER_STEP) / GRAINS_PER_STEP;
    }
}
