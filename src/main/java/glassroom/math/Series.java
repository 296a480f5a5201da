package glassroom.math;

/** The arithmetic that the series of {@link Sine} and {@link InverseTrig} share. */
final class Series {
    private Series() {}

    /** The polynomial in x whose constant term is at {@code first}, by Horner's rule. */
    static double sum(double[] coefficients, int first, double x) {
        double sum = coefficients[coefficients.length - 1];
        for (int i = coefficients.length - 2; i >= first; i--) {
            sum = coefficients[i] + x * sum;
        }
        return sum;
    }

    /** The number with its lower 32 bits cleared. */
    static double upperHalf(double number) {
        return Double.longBitsToDouble(Double.doubleToLongBits(number) & 0xFFFF_FFFF_0000_0000L);
    }
}
