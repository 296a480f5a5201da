package glassroom.math;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The generator that {@link Dice} rolls. Saved scenes depend on its numbers, which are those of Java 17's
 * {@code Random} and may never change.
 */
public final class SeededRandom {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final int STATE_BITS = 48;

    private long state;

    SeededRandom(long seed) {
        state = seed ^ MULTIPLIER;
    }

    public boolean nextBoolean() {
        return bits(1) == 1;
    }

    /** From 0 up to, but not including, 1. */
    public double nextDouble() {
        long upper = bits(26);
        return ((upper << 27) + bits(27)) / 0x1p53;
    }

    /** From 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        return isPowerOfTwo(bound) ? (int) (((long) bits(31) * bound) >> 31) : evenlyBelow(bound);
    }

    /** From the origin up to, but not including, the bound. */
    public int nextInt(int origin, int bound) {
        int count = Math.subtractExact(bound, origin);
        return origin + (isPowerOfTwo(count) ? bits(32) & (count - 1) : evenlyBelow(count));
    }

    public IntStream ints(int count, int origin, int bound) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = nextInt(origin, bound);
        }
        return IntStream.of(numbers);
    }

    public <T> T pick(List<T> items) {
        return items.get(nextInt(items.size()));
    }

    public void shuffle(List<?> items) {
        for (int last = items.size() - 1; last > 0; last--) {
            Collections.swap(items, last, nextInt(last + 1));
        }
    }

    private int evenlyBelow(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("No number to choose among " + bound);
        }
        // A draw from the last, incomplete round of the bound would favour small numbers.
        long fair = (1L << 31) / bound * bound;
        int draw = bits(31);
        while (draw >= fair) {
            draw = bits(31);
        }
        return draw % bound;
    }

    private static boolean isPowerOfTwo(int number) {
        return number > 0 && Integer.bitCount(number) == 1;
    }

    private int bits(int count) {
        state = (state * MULTIPLIER + 11) & ((1L << STATE_BITS) - 1);
        return (int) (state >>> (STATE_BITS - count));
    }
}
