package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Side;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Optional;

/**
 * A tile with a bit at each side, and their sum below it.
 *
 * @param stored the mask that the code holds for it, which only wrong code lets differ from the tile's own
 */
record TileBits(Sketch sketch, PipeTile tile, int stored) {
    private static final Vec HUB = new Vec(30, 31);
    private static final double TILE = 31;
    private static final double ORBIT = 20;
    private static final double BIT = 7.6;

    /** The tilt is the degrees that the tile has yet to turn. */
    void draw(double tilt, boolean sumIsLit) {
        boolean stale = stored != tile.mask();
        sketch.rect(Box.around(HUB, TILE, TILE), 1.5, Style.tint(Role.GOOD, 0.12));
        new TileArt(sketch, HUB, TILE, tilt).draw(tile, Optional.empty(), 1, 0);
        for (Side side : Side.values()) {
            bit(side, stale ? 0 : tilt);
        }
        Box sum = Box.around(new Vec(HUB.x() + 1, 62), 58, 4.8);
        if (sumIsLit) {
            sketch.rect(sum.grown(1), 1, Style.tint(Role.FOCUS, 0.25));
        }
        sketch.boldLetters(sum, Text.formula("mask = {0}", MaskBits.sum(stored)), Role.PRIMARY);
        if (stale) {
            sketch.note(sum.centre().plus(0, 7), Text.of("mask.label.stale", tile.mask()), Role.BAD);
        }
    }

    /** Makes each bit open or close its side. */
    void buttons(int turnsLeft) {
        for (Side side : Side.values()) {
            Text name = Text.of("mask.handle.side", side.isOpenIn(tile.mask()), side);
            sketch.add(Handle.button(MaskEdits.side(side, turnsLeft), name, Box.around(post(side, 0), BIT, BIT)));
        }
    }

    private void bit(Side side, double tilt) {
        Vec name = post(side, 0)
                .plus(side.outward().y() == 0 ? new Vec(side.outward().x(), -7) : new Vec(10.6, 0));
        sketch.note(name, Text.formula("{0}={1}", side, side.bit()), Role.MUTED);
        Vec at = post(side, tilt);
        boolean open = side.isOpenIn(stored);
        sketch.circle(
                at,
                BIT / 2,
                open ? Style.solid(Role.PRIMARY) : Style.solid(Role.FLOOR).outlined(Role.GUIDE));
        sketch.boldLetters(Box.around(at, BIT, 4.6), Text.plain(open ? 1 : 0), open ? Role.PAPER : Role.MUTED);
        if (open != side.isOpenIn(tile.mask())) {
            sketch.circle(at, BIT / 2 + 0.8, Style.line(Role.BAD).dashed());
        }
    }

    private static Vec post(Side side, double tilt) {
        return HUB.plus(side.outward().rotated(tilt).times(ORBIT));
    }
}
