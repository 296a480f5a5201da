package glassroom.math;

/**
 * Trigonometry in radians. It is plain arithmetic, so it is the same on every platform, and it follows fdlibm's methods
 * as {@link StrictMath} does, so saved play replays to the last bit. {@link Angles} has the forms in degrees.
 */
public final class Trig {
    public static final double PI = Math.PI;

    private Trig() {}

    public static double sin(double radians) {
        return radians == 0 ? radians : Sine.of(radians, 0);
    }

    public static double cos(double radians) {
        return Sine.of(radians, 1);
    }

    /** In [-PI / 2, PI / 2]. */
    public static double atan(double slope) {
        return Math.copySign(InverseTrig.atan(Math.abs(slope)), slope);
    }

    /** The angle of (x, y), in [-PI, PI]. */
    public static double atan2(double y, double x) {
        return Math.copySign(InverseTrig.atan2(Math.abs(y), x), y);
    }

    /** In [0, PI], and NaN for a cosine outside [-1, 1]. */
    public static double acos(double cosine) {
        return InverseTrig.acos(cosine);
    }
}
