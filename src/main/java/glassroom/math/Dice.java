package glassroom.math;

/**
 * Seeded chance as a value that a game's state can hold: use {@link #roll} for this turn's numbers, and keep
 * {@link #next} for the following turn.
 */
public record Dice(long seed) {
    /** A fresh generator that gives the same numbers for the same dice, on every platform. */
    public SeededRandom roll() {
        // The generator's first numbers are alike for nearby seeds, so the seed is stirred first.
        return new SeededRandom(stirred(seed));
    }

    public Dice next() {
        return new Dice(stirred(~seed));
    }

    /** The first number of SplitMix64. */
    private static long stirred(long seed) {
        long bits = seed + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
