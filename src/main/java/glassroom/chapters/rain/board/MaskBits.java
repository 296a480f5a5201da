package glassroom.chapters.rain.board;

import glassroom.algo.rain.Side;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Four-bit masks: rotating them, and writing them out. */
public final class MaskBits {
    public static final int ALL_SIDES = 0b1111;

    private MaskBits() {}

    /** The right mask after some clockwise turns. Pictures and the solver use it, whatever code the mask topic runs. */
    public static int rotated(int mask, int turns) {
        int shifted = mask << Math.floorMod(turns, 4);
        return (shifted | (shifted >> 4)) & ALL_SIDES;
    }

    /** Binary, with four digits or as many as it takes. */
    public static String binary(int value) {
        String digits = Integer.toBinaryString(value);
        return "0".repeat(Math.max(0, 4 - digits.length())) + digits;
    }

    /** A mask as the sum of its sides, such as "4 + 2 = 6", or as a number if there is nothing to add. */
    public static String sum(int mask) {
        if (Integer.bitCount(mask) < 2 || mask != (mask & ALL_SIDES)) {
            return Integer.toString(mask);
        }
        return sides(mask).stream()
                .map(side -> Integer.toString(side.bit()))
                .collect(Collectors.joining(" + ", "", " = " + mask));
    }

    /** The open sides, from the highest bit down, as they stand in binary. */
    public static List<Side> sides(int mask) {
        return Stream.of(Side.W, Side.S, Side.E, Side.N)
                .filter(side -> side.isOpenIn(mask))
                .toList();
    }
}
