package glassroom.math;

/** The inverse functions behind {@link Trig}. The order of every operation decides the last bit, so none may move. */
final class InverseTrig {
    /** By how much the true pi exceeds the nearest double. */
    private static final double PI_TAIL = 1.2246467991473532e-16;

    private static final double[] ATAN_EVEN = {
        0.3333333333333293, 0.14285714272503466, 0.09090887133436507,
        0.06661073137387531, 0.049768779946159324, 0.016285820115365782
    };
    private static final double[] ATAN_ODD = {
        -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916
    };
    private static final double[] ASIN_ABOVE = {
        0.16666666666666666,
        -0.3255658186224009,
        0.20121253213486293,
        -0.04005553450067941,
        0.0007915349942898145,
        3.479331075960212e-5
    };
    private static final double[] ASIN_BELOW = {
        1, -2.403394911734414, 2.0209457602335057, -0.6882839716054533, 0.07703815055590194
    };

    private InverseTrig() {}

    /** For a slope that is not negative. It starts from the known angle of 0, 0.5, 1, 1.5 or infinity. */
    static double atan(double slope) {
        if (slope < 0.4375) {
            return atanFrom(0, 0, slope);
        } else if (slope < 0.6875) {
            return atanFrom(0.4636476090008061, 2.2698777452961687e-17, (2 * slope - 1) / (2 + slope));
        } else if (slope < 1.1875) {
            return atanFrom(Math.PI / 4, PI_TAIL / 4, (slope - 1) / (slope + 1));
        } else if (slope < 2.4375) {
            return atanFrom(0.982793723247329, 1.3903311031230998e-17, (slope - 1.5) / (1 + 1.5 * slope));
        }
        return atanFrom(Math.PI / 2, PI_TAIL / 2, -1 / slope);
    }

    /** For a y that is not negative. */
    static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        boolean left = x < 0 || 1 / x < 0;
        if (y == 0) {
            return left ? Math.PI : 0;
        } else if (Double.isInfinite(y) && Double.isInfinite(x)) {
            return left ? 3 * Math.PI / 4 : Math.PI / 4;
        } else if (Double.isInfinite(y) || x == 0) {
            return Math.PI / 2;
        }
        double angle = atan(y / Math.abs(x));
        return left ? Math.PI - (angle - PI_TAIL) : angle;
    }

    static double acos(double cosine) {
        if (Math.abs(cosine) < 0.5) {
            return Math.PI / 2 - (cosine - (PI_TAIL / 2 - cosine * asinExcess(cosine * cosine)));
        } else if (Math.abs(cosine) == 1) {
            return cosine > 0 ? 0 : Math.PI;
        }
        // Toward either end, the sine of half the angle is the more precise.
        double square = (1 - Math.abs(cosine)) * 0.5;
        double sine = Math.sqrt(square);
        double excess = asinExcess(square) * sine;
        if (cosine < 0) {
            return Math.PI - 2 * (sine + (excess - PI_TAIL / 2));
        }
        double head = Series.upperHalf(sine);
        return 2 * (head + (excess + (square - head * head) / (sine + head)));
    }

    /** A known angle, whose bits go on in the tail, plus the angle of a small slope. */
    private static double atanFrom(double known, double tail, double slope) {
        double square = slope * slope;
        double fourth = square * square;
        double shortfall = square * Series.sum(ATAN_EVEN, 0, fourth) + fourth * Series.sum(ATAN_ODD, 0, fourth);
        return known - ((slope * shortfall - tail) - slope);
    }

    /** asin(x) / x - 1, from the square of x. */
    private static double asinExcess(double square) {
        return square * Series.sum(ASIN_ABOVE, 0, square) / Series.sum(ASIN_BELOW, 0, square);
    }
}
