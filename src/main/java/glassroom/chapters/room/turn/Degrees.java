package glassroom.chapters.room.turn;

import glassroom.chapters.room.figures.SumFormat;
import glassroom.math.Numbers;
import glassroom.text.Rounding;

/** Angles as the turn topic writes them. A heading runs from 0° up to 360°, and only a gap has a sign. */
final class Degrees {
    private static final int DECIMALS = 1;

    private Degrees() {}

    static String heading(double degrees) {
        return signed(onDial(degrees));
    }

    static String signed(double degrees) {
        return SumFormat.of(degrees, DECIMALS) + "°";
    }

    /** A heading as the reader sees it. */
    static double onDial(double degrees) {
        return shown(Rounding.heading(degrees, DECIMALS));
    }

    static double shown(double degrees) {
        return Rounding.shown(degrees, DECIMALS);
    }

    /** The end of a sum, with the whole turns that make it come out: "− 360° = 20°". */
    static String result(double fromShown, double result) {
        double turns = 360 * Numbers.rint((result - fromShown) / 360);
        String term = Math.abs(turns) > 0 ? (turns < 0 ? "− " : "+ ") + signed(Math.abs(turns)) + " " : "";
        return term + Rounding.sign(fromShown + turns, result, DECIMALS) + " " + signed(result);
    }
}
