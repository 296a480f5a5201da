package glassroom.math;

/** What {@link Math} lacks in Java 17, or does not do alike on every platform. */
public final class Numbers {
    // ln 2 in two parts. The first ends in zeros, so that a whole number times it is exact.
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    /** Beyond this, e to a power is zero or infinite as a double. */
    private static final double LARGEST_POWER = 750;

    /** The next term of the series for e to at most ln 2 / 2 would not change a double. */
    private static final int EXP_TERMS = 14;

    private Numbers() {}

    public static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    public static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }

    /** The nearest whole number, and the even one of two that are as near. */
    public static double rint(double value) {
        double size = Math.abs(value);
        // From 2 to the 52nd on, a double has no room for a fraction, so the sum is rounded.
        return size < 0x1p52 ? Math.copySign((size + 0x1p52) - 0x1p52, value) : value;
    }

    /** The nearest whole number, and the greater of two that are as near. */
    public static long round(double value) {
        double floor = Math.floor(value);
        return (long) (value - floor >= 0.5 ? floor + 1 : floor);
    }

    /** The greatest of 1, 10, 100 and so on that is less than the value, or 1 if none is. */
    public static double powerOfTenBelow(double value) {
        double power = 1;
        while (power * 10 < value) {
            power *= 10;
        }
        return power;
    }

    /** The number that lies the given share of the way from one to the other. */
    public static double lerp(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** The number e to a power. It is plain arithmetic, so it is the same on every platform. */
    public static double exp(double power) {
        double bounded = clamp(power, -LARGEST_POWER, LARGEST_POWER);
        double doublings = rint(bounded / LN2_HIGH);
        double rest = (bounded - doublings * LN2_HIGH) - doublings * LN2_LOW;
        double sum = 1;
        for (int term = EXP_TERMS; term > 0; term--) {
            sum = 1 + sum * rest / term;
        }
        return Math.scalb(sum, (int) doublings);
    }
}
