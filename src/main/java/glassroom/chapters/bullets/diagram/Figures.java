package glassroom.chapters.bullets.diagram;

import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;

/** Numbers as they would be written by hand: whole ones with no decimal, and others with one. */
public final class Figures {
    private Figures() {}

    public static Text of(double number) {
        return Text.formula(isWhole(number) ? "{0:0}" : "{0:1}", number);
    }

    public static Text of(Vec point) {
        return Text.formula("({0}, {1})", of(point.x()), of(point.y()));
    }

    /** A step's values for a sentence, with the named ones as figures. */
    public static Values of(Values values, String... names) {
        Values written = values;
        for (String name : names) {
            Object value = values.asMap().get(name);
            if (value instanceof Double number) {
                written = written.and(name, of(number));
            } else if (value instanceof Vec point) {
                written = written.and(name, of(point));
            }
        }
        return written;
    }

    /** With more decimals if it would otherwise look equal to the number that it is compared with. */
    public static Text against(double number, double other) {
        return shown(number) == shown(other) && !isWhole(number) ? Text.formula("{0:3}", number) : of(number);
    }

    public static Text squared(double number) {
        return Text.formula(number < 0 ? "({0})²" : "{0}²", of(number));
    }

    /** From 0° up to 360°. */
    public static Text heading(double degrees) {
        return Text.formula("{0}°", of(Rounding.heading(degrees, 1)));
    }

    /** The number that a reader takes from its figure. */
    public static double shown(double number) {
        return Double.isFinite(number) ? Rounding.shown(number, 1) : number;
    }

    /** "= 900", or "≈ 900.4" if that is not what a reader gets from the figures before it. */
    public static Text result(double fromShown, double result) {
        return Text.formula("{0} {1}", Rounding.sign(fromShown, result, 1), of(result));
    }

    /** Such as "(40, 10) · (0.80, -0.60) = 26". */
    public static Text dotSum(Vec vector, Vec axis) {
        double shown =
                shown(vector.x()) * Rounding.shown(axis.x(), 2) + shown(vector.y()) * Rounding.shown(axis.y(), 2);
        return Text.formula("{0} · {1} {2}", of(vector), axis, result(shown, vector.dot(axis)));
    }

    private static boolean isWhole(double number) {
        return Math.abs(number - Numbers.rint(number)) < 1e-6;
    }
}
