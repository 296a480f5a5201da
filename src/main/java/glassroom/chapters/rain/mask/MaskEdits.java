package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Side;
import glassroom.chapters.rain.art.BoardSigns;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.text.Text;

/**
 * The diagram's buttons, and what each does to the input. An edit cannot see the step on show, so a bit's id counts the
 * turns that its tile has left. Counting from the end keeps the id, and so the keyboard's focus, after a press.
 */
final class MaskEdits {
    private static final String CLOCKWISE = "clockwise";
    private static final String BACK = "back";
    private static final String SIDE = "side";
    private static final String BIT = "bit";

    private MaskEdits() {}

    /** The id of a bit on the pipe. A press shows the changed pipe, unturned. */
    static String side(Side side, int turnsLeft) {
        return SIDE + "-" + side + "-" + turnsLeft;
    }

    /** The id of a bit in a row. A press keeps the turns that follow, to show where the bit goes. */
    static String bit(Side side, int turnsLeft) {
        return BIT + "-" + side + "-" + turnsLeft;
    }

    static Panel pickers(TileKind chosen) {
        Sketch pickers = new Sketch();
        for (int direction : new int[] {-1, 1}) {
            String id = direction > 0 ? CLOCKWISE : BACK;
            Vec at = new Vec(17 + 6.5 * direction, 7);
            BoardSigns.plate(pickers, id, Text.of("mask.handle." + id), Box.around(at, 11, 11), false);
            BoardSigns.turnArrow(pickers, at.plus(0, 0.3), 2.8, direction, Role.PRIMARY);
        }
        Vec at = new Vec(45, 7);
        for (TileKind kind : TileKind.values()) {
            BoardSigns.plate(
                    pickers, kind.name(), MaskSettings.TILE.title(kind), Box.around(at, 11, 11), kind == chosen);
            new TileArt(pickers, at, 8.4, 0).dry(new PipeTile(kind, 0));
            at = at.plus(13, 0);
        }
        return pickers.panel(new Box(0, 0, 130, 15)).asControls();
    }

    /** A turn button makes one more turn from where the tile has got to. */
    static Setup pressed(Setup setup, String id) {
        PipeTile end = MaskInput.of(setup).end();
        if (id.equals(CLOCKWISE) || id.equals(BACK)) {
            return MaskInput.turning(end, id.equals(BACK) ? -1 : 1).applyTo(setup);
        }
        for (Side side : Side.values()) {
            for (int left = 0; left < 4; left++) {
                if (id.equals(side(side, left)) || id.equals(bit(side, left))) {
                    PipeTile flipped = PipeTile.havingMask(end.turned(-left).mask() ^ side.bit());
                    return MaskInput.turning(flipped, id.startsWith(BIT) ? left : 0)
                            .applyTo(setup);
                }
            }
        }
        return setup.withTyped(MaskSettings.TILE, id);
    }
}
