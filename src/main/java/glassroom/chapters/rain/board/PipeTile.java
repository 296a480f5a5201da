package glassroom.chapters.rain.board;

import java.util.stream.Stream;

/**
 * One tile of a board.
 *
 * @param turns clockwise quarter turns, kept from 0 to 3
 * @param mask its openings. They follow from its kind and turns, unless {@link #withMask} gave it others
 */
public record PipeTile(TileKind kind, int turns, int mask) {
    public PipeTile {
        turns = Math.floorMod(turns, 4);
    }

    public PipeTile(TileKind kind, int turns) {
        this(kind, turns, MaskBits.rotated(kind.mask(), turns));
    }

    /** A tile with these openings. Every mask has one: a single opening is a source, and none is a rock. */
    public static PipeTile havingMask(int mask) {
        return Stream.of(TileKind.values())
                .flatMap(kind -> Stream.of(0, 1, 2, 3).map(turns -> new PipeTile(kind, turns)))
                .filter(tile -> tile.mask == mask)
                .findFirst()
                .orElseThrow();
    }

    public PipeTile turned(int quarters) {
        return new PipeTile(kind, turns + quarters, MaskBits.rotated(mask, quarters));
    }

    /** This tile with the low four bits of a number as its openings. It is turned to match them, if any turn does. */
    public PipeTile withMask(int bits) {
        int wanted = bits & MaskBits.ALL_SIDES;
        for (int quarters = 0; quarters < 4; quarters++) {
            if (MaskBits.rotated(mask, quarters) == wanted) {
                return quarters == 0 ? this : turned(quarters);
            }
        }
        return new PipeTile(kind, turns, wanted);
    }

    /** As it is typed, such as {@code L3}. */
    @Override
    public String toString() {
        return turns == 0 ? kind.name() : kind.name() + turns;
    }
}
