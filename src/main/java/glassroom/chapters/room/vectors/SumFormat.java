package glassroom.chapters.room.vectors;

import glassroom.lesson.settings.Numerals;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.text.Text;

/** Given numbers as a person would write them in a sum: 3, not 3.00. */
final class SumFormat {
    private SumFormat() {}

    static String of(double number) {
        return Double.isFinite(number)
                ? Numerals.write(Numbers.rint(number * 100) / 100 + 0.0)
                : Double.toString(number);
    }

    static String of(Vec vector) {
        return "(" + of(vector.x()) + ", " + of(vector.y()) + ")";
    }

    /** In brackets if it is negative, so that it can be squared or multiplied. */
    static String factor(double number) {
        String digits = of(number);
        return digits.startsWith("-") ? "(" + digits + ")" : digits;
    }

    static Text pythagoras(String name, Vec vector) {
        return Text.formula(
                "{0} = √({1}² + {2}²) = {3}", name, factor(vector.x()), factor(vector.y()), vector.length());
    }
}
