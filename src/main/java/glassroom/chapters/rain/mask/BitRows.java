package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Side;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Masks written as rows of bits, with the paths that the bits take from one row to the next. */
record BitRows(Sketch sketch) {
    static final double MASK_Y = 19;
    static final double SHIFTED_Y = 38;
    static final double WRAPPED_Y = 62;
    /** Level with the tile. */
    static final double ALONE_Y = 34;

    private static final double GHOST_Y = 54;
    private static final double BIT = 7.6;
    private static final double PITCH = 8.8;
    private static final double ONES_X = 104;
    private static final double VALUE_X = 119;
    /** From a bit's centre to the end of an arrow. */
    private static final double CLEARANCE = 4.6;
    /** The place that W is shifted into. */
    private static final int SPILL = 4;

    /** A mask that is not being turned. */
    void alone(int mask) {
        headings(ALONE_Y, false);
        mask(ALONE_Y, mask, Text.of("mask.label.mask", false), false);
    }

    /** Each bit's side and worth, above a row. */
    void headings(double y, boolean withSpill) {
        for (Side side : Side.values()) {
            sketch.boldLetters(Box.around(slot(place(side), y - 13.4), BIT, 4.2), Text.plain(side), Role.INK);
        }
        for (int place = withSpill ? SPILL : SPILL - 1; place >= 0; place--) {
            sketch.note(slot(place, y - 8.4), Text.plain(1 << place), Role.MUTED);
        }
    }

    void mask(double y, int mask, Text name, boolean lit) {
        frame(y, mask, name, Role.PRIMARY, lit);
        bits(mask, Role.PRIMARY, place -> slot(place, y));
        int beyond = mask >>> SPILL;
        if (beyond == 1) {
            bit(slot(SPILL, y), true, Role.BAD);
        } else if (beyond != 0) {
            sketch.boldLetters(Box.around(slot(SPILL, y), BIT, BIT), Text.plain("…"), Role.BAD);
        }
    }

    /** The right mask, under a wrong one. */
    void ghost(int mask) {
        frame(GHOST_Y, mask, Text.of("mask.label.right"), Role.MUTED, false);
        for (int place = 0; place < SPILL; place++) {
            Box box = Box.around(slot(place, GHOST_Y), BIT, BIT);
            sketch.rect(box, 1, Style.GHOST);
            sketch.boldLetters(box.grown(-1.2), Text.plain((mask >> place) & 1), Role.MUTED);
        }
    }

    /** Makes each bit of a row a button, with the id that its side gives. */
    void buttons(double y, Function<Side, String> id) {
        for (Side side : List.of(Side.W, Side.S, Side.E, Side.N)) {
            Box area = Box.around(slot(place(side), y), BIT, BIT);
            sketch.add(Handle.button(id.apply(side), Text.of("mask.handle.bit", side), area));
        }
    }

    /** The arrival is how far the bits have come from the row above, from 0 to 1. */
    void shifted(int shifted, boolean lit, double arrival) {
        frame(SHIFTED_Y, shifted, Text.plain("shifted"), Role.SECONDARY, lit);
        for (int place = 0; place < SPILL; place++) {
            sketch.arrow(slot(place, MASK_Y + CLEARANCE), slot(place + 1, SHIFTED_Y - CLEARANCE), path(lit));
        }
        if (lit) {
            sketch.note(slot(0, (MASK_Y + SHIFTED_Y) / 2).plus(4, 0), Text.plain("<< 1"), Role.INK);
        }
        bit(slot(0, SHIFTED_Y), false, Role.SECONDARY);
        bits(shifted >> 1, Role.SECONDARY, place -> slot(place, MASK_Y).toward(slot(place + 1, SHIFTED_Y), arrival));
    }

    void wrapped(int wrapped, boolean lit, double arrival) {
        frame(WRAPPED_Y, wrapped, Text.plain("wrapped"), Role.RESULT, lit);
        double lane = (SHIFTED_Y + WRAPPED_Y) / 2 - 2;
        sketch.polyline(List.of(slot(SPILL, SHIFTED_Y + CLEARANCE), slot(SPILL, lane), slot(0, lane)), path(lit));
        sketch.arrow(slot(0, lane), slot(0, WRAPPED_Y - CLEARANCE), path(lit));
        sketch.note(slot(2, lane + 3.4), Text.of("mask.label.wrap"), lit ? Role.INK : Role.MUTED);
        bits(
                wrapped,
                Role.RESULT,
                place -> slot(place == 0 ? SPILL : place, SHIFTED_Y).toward(slot(place, WRAPPED_Y), arrival));
    }

    private static Style path(boolean lit) {
        return lit ? Style.line(Role.INK) : Style.line(Role.MUTED).width(1.2).faded(0.6);
    }

    /** What stands round a row's bits: its highlight, its name in the code and its value. */
    private void frame(double y, int value, Text name, Role role, boolean lit) {
        if (lit) {
            sketch.rect(new Box(63.5, y - 5.8, 66, 11.8), 1, Style.tint(Role.FOCUS, 0.25));
        }
        sketch.note(new Vec(VALUE_X, y - 3.2), name, role);
        sketch.boldLetters(Box.around(new Vec(VALUE_X, y + 2.2), 18, 5.8), Text.plain(value), role);
    }

    private void bits(int value, Role role, IntFunction<Vec> where) {
        for (int place = SPILL - 1; place >= 0; place--) {
            bit(where.apply(place), ((value >> place) & 1) == 1, role);
        }
    }

    private void bit(Vec at, boolean set, Role role) {
        Box box = Box.around(at, BIT, BIT);
        sketch.rect(box, 1, Style.solid(Role.FLOOR).outlined(Role.GUIDE).width(1));
        if (set) {
            sketch.rect(box, 1, Style.tint(role, 0.22).outlined(role));
        }
        sketch.boldLetters(box.grown(-1.2), Text.plain(set ? 1 : 0), set ? Role.INK : Role.MUTED);
    }

    private static int place(Side side) {
        return Integer.numberOfTrailingZeros(side.bit());
    }

    /** Where the bit worth 2 to the power of {@code place} stands in a row. */
    private static Vec slot(int place, double y) {
        return new Vec(ONES_X - place * PITCH, y);
    }
}
