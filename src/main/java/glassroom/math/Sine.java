package glassroom.math;

import static glassroom.math.Series.upperHalf;

/** The sine and cosine behind {@link Trig}. The order of every operation decides the last bit, so none may move. */
final class Sine {
    private static final double[] SINE = {
        -0.16666666666666632,
        0.00833333333332249,
        -0.0001984126982985795,
        2.7557313707070068e-6,
        -2.5050760253406863e-8,
        1.58969099521155e-10
    };
    private static final double[] COSINE = {
        0.0416666666666666,
        -0.001388888888887411,
        2.480158728947673e-5,
        -2.7557314351390663e-7,
        2.087572321298175e-9,
        -1.1359647557788195e-11
    };
    /** A quarter turn in pieces so short that their multiples are exact, and what is left after each piece. */
    private static final double[] PIECES = {1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21};

    private static final double[] LEFT = {6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32};

    /** Past this many radians the pieces run out, and the result is only near the true one. */
    private static final double FARTHEST = 1.6e6;

    private Sine() {}

    /** The sine of an angle that is first turned on by some quarter turns. */
    static double of(double radians, int quarters) {
        double size = Math.abs(radians) > FARTHEST ? Math.abs(radians) % (2 * Math.PI) : Math.abs(radians);
        if (upperHalf(size) <= Math.PI / 4) {
            return quarters == 0 ? Math.copySign(1, radians) * sin(size) : cos(size, 0);
        }
        int whole = (int) (size * (2 / Math.PI) + 0.5);
        double rest = size - whole * PIECES[0];
        double owed = whole * LEFT[0];
        // Near a multiple of the quarter turn the leading bits cancel, and further pieces make up for them.
        boolean near = whole >= 32 || upperHalf(size) == upperHalf(whole * (Math.PI / 2));
        for (int piece = 1; near && piece < PIECES.length; piece++) {
            if (Math.getExponent(size) - Math.getExponent(rest - owed) > 33 * piece - 17) {
                double before = rest;
                double taken = whole * PIECES[piece];
                rest = before - taken;
                owed = whole * LEFT[piece] - ((before - rest) - taken);
            }
        }
        double head = rest - owed;
        double tail = (rest - head) - owed;
        int quadrant = whole + quarters;
        double value = quadrant % 2 == 0 ? sin(head, tail) : cos(head, tail);
        boolean mirrored = quarters == 0 && radians < 0;
        return (quadrant % 4 >= 2) == mirrored ? value : -value;
    }

    private static double sin(double x) {
        double square = x * x;
        return x + square * x * Series.sum(SINE, 0, square);
    }

    /** For an angle within an eighth of a turn, whose bits go on in the tail. */
    private static double sin(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) {
            return x;
        }
        double square = x * x;
        double cube = square * x;
        return x - ((square * (0.5 * tail - cube * Series.sum(SINE, 1, square)) - tail) - cube * SINE[0]);
    }

    private static double cos(double x, double tail) {
        double square = x * x;
        double size = upperHalf(Math.abs(x));
        // Taking the same exact amount from 1 and from half the square keeps their difference precise.
        double shift = size < upperHalf(0.3) ? 0 : size > 0.78125 ? 0.28125 : size / 4;
        double higher = square * (square * Series.sum(COSINE, 0, square));
        return (1 - shift) - ((0.5 * square - shift) - (higher - x * tail));
    }
}
