package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/**
 * The bottom of a well, under a title and with its rows numbered. The empty rows above share one band.
 *
 * @param top the row that is drawn highest, which is that band unless it is row 0
 */
record StackCloseUp(int top) {
    private static final int FEWEST_ROWS = 9;
    private static final double NUMBERS = 1.6;
    private static final double TITLE = 1.7;

    /** With an empty row above the stack to paint in. */
    static StackCloseUp of(Well well) {
        int rows = Math.max(FEWEST_ROWS, WellSetting.stack(well).size() + 2);
        return new StackCloseUp(Math.max(0, Well.HEIGHT - rows));
    }

    /** Where a row is drawn. */
    Box row(int y) {
        return new Box(0, Math.max(top, y), Well.WIDTH, 1);
    }

    /** With a margin of some cells at the right. */
    Box view(double margin) {
        return new Box(-NUMBERS, top - TITLE, NUMBERS + Well.WIDTH + margin, Well.HEIGHT - top + TITLE + 0.4);
    }

    /** The empty well. The row that the scan is at, if any, has its number in bold. */
    Sketch sketch(Text title, Role role, int scan) {
        Sketch sketch = new Sketch();
        new BlockPainter(sketch).well(top);
        sketch.detail((near, sight) -> near.boldLetters(
                Box.around(new Vec(Well.WIDTH / 2.0, top - TITLE / 2), Well.WIDTH + 1, Math.max(0.55, sight.em())),
                title,
                role));
        if (top > 0) {
            sketch.rect(row(top), Style.solid(Role.PAPER));
            sketch.note(row(top).centre(), Text.of("lines.label.empty", top), Role.MUTED);
        }
        sketch.detail((near, sight) -> {
            int stride = (int) Math.ceil(sight.leastType());
            for (int y = 0; y < Well.HEIGHT; y++) {
                Box place = Box.around(new Vec(-0.95, row(y).centre().y()), 2, Math.max(0.45, sight.leastType()));
                if (y == scan) {
                    near.boldLetters(place, Text.plain(y), Role.PRIMARY);
                } else if ((y > top || top == 0) && (y - scan) % stride == 0) {
                    near.letters(place, Text.plain(y), Role.MUTED);
                }
            }
        });
        return sketch;
    }
}
