package glassroom.math;

/** Trigonometry in degrees. {@link Trig} has it in radians. */
public final class Angles {
    private Angles() {}

    /** The same direction in (-180, 180]. */
    public static double wrap(double degrees) {
        double rest = degrees % 360;
        if (rest > 180) {
            return rest - 360;
        }
        return rest <= -180 ? rest + 360 : rest + 0.0;
    }

    public static double toRadians(double degrees) {
        return degrees * (Trig.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Trig.PI);
    }

    public static double sin(double degrees) {
        return Trig.sin(toRadians(wrap(degrees)));
    }

    public static double cos(double degrees) {
        return Trig.cos(toRadians(wrap(degrees)));
    }

    /** The heading of (x, y) in (-180, 180], and 0 for (0, 0). */
    public static double atan2(double y, double x) {
        // Adding zero clears a negative zero, which atan2 would read as "to the left".
        return wrap(toDegrees(Trig.atan2(y + 0.0, x + 0.0)));
    }
}
