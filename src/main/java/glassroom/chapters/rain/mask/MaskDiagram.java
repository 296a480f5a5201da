package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Masks.Label;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tile with a bit at each side, and beside it the same bits in rows: before, shifted and wrapped. */
final class MaskDiagram {
    private static final Box VIEW = new Box(0, 0, 130, 73);
    private static final double PICKERS_SHARE = 0.17;

    private final Sketch sketch = new Sketch();
    private final BitRows rows = new BitRows(sketch);
    private final Moment<MaskInput, MaskOutput> moment;
    private final double progress;
    /** The mask before the current turn. */
    private final int before;
    /** The mask that is stored now. */
    private final int stored;
    /** The turns in the whole run, from 0 to 3. */
    private final int quarters;

    MaskDiagram(Moment<MaskInput, MaskOutput> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        before =
                latest("mask", Label.REDUCE, Label.SHIFT).orElse(moment.output().before());
        stored =
                latest("mask", Label.REDUCE, Label.STORE).orElse(moment.output().after());
        quarters = Math.floorMod(moment.input().turns(), 4);
    }

    /** A tile and its mask, with no working. */
    static Picture plain(PipeTile tile) {
        Sketch sketch = new Sketch();
        new TileBits(sketch, tile, tile.mask()).draw(0, false);
        new BitRows(sketch).alone(tile.mask());
        return Picture.of(sketch.panel(VIEW));
    }

    /** A mask, and up to four tiles as places for a question's options. */
    static Picture lineUp(int mask, List<PipeTile> tiles, Function<PipeTile, Text> name) {
        Sketch sketch = new Sketch();
        for (int i = 0; i < tiles.size(); i++) {
            Box area = new Cell(i % 2, i / 2).box(33).moved(new Vec(1, 5)).grown(-3);
            new TileArt(sketch, area.centre(), area.width(), 0).dry(tiles.get(i));
            sketch.add(new Shape.Place(name.apply(tiles.get(i)), area));
        }
        new BitRows(sketch).alone(mask);
        return Picture.of(sketch.panel(VIEW));
    }

    Picture draw() {
        tile();
        if (quarters == 0 && before == stored && rightMask().isEmpty()) {
            rows.alone(stored);
            rows.buttons(BitRows.ALONE_Y, side -> MaskEdits.bit(side, 0));
        } else {
            working();
        }
        return Picture.of(
                sketch.panel(VIEW).framed(new Box(0, 0, 1, 1 - PICKERS_SHARE)),
                MaskEdits.pickers(moment.input().kind()).framed(new Box(0, 1 - PICKERS_SHARE, 1, PICKERS_SHARE)));
    }

    /** The pipe turns when its mask is stored, so that the two agree. With a stale mask it turns all the same. */
    private void tile() {
        Label turning = moment.setup().isOn(MaskSettings.STALE_MASK) ? Label.WRAP : Label.STORE;
        int made = moment.steps().isEmpty() ? quarters : count(turning);
        TileBits tile = new TileBits(sketch, moment.input().start().turned(made), stored);
        tile.draw(moment.isAt(turning) ? 90 * (progress - 1) : 0, moment.isAt(Label.STORE));
        tile.buttons(quarters - made);
    }

    private void working() {
        boolean replaced = moment.isAt(Label.STORE) || moment.steps().isEmpty();
        rows.headings(BitRows.MASK_Y, moment.reached(Label.SHIFT));
        rows.mask(BitRows.MASK_Y, before, Text.of("mask.label.mask", replaced), moment.isAt(Label.REDUCE));
        int turnsLeft = quarters - Math.max(0, count(Label.SHIFT) - 1);
        rows.buttons(BitRows.MASK_Y, side -> MaskEdits.bit(side, turnsLeft));
        if (moment.steps().isEmpty()) {
            rows.mask(BitRows.SHIFTED_Y, stored, Text.of("mask.label.mask", false), true);
            rightMask().ifPresent(rows::ghost);
        }
        latest("shifted", Label.SHIFT)
                .ifPresent(shifted -> rows.shifted(shifted, moment.isAt(Label.SHIFT), arrival(Label.SHIFT)));
        if (moment.isAt(Label.WRAP, Label.STORE)) {
            rows.wrapped(latest("wrapped", Label.WRAP).orElseThrow(), moment.isAt(Label.WRAP), arrival(Label.WRAP));
        }
    }

    /** What other code should have given, if it gave something else. */
    private Optional<Integer> rightMask() {
        return moment.ghost()
                .map(MaskOutput::after)
                .filter(right -> moment.steps().isEmpty() && right != stored);
    }

    private double arrival(Label label) {
        return moment.isAt(label) ? progress : 1;
    }

    private int count(Label label) {
        return (int) moment.past().stream().filter(step -> step.is(label)).count();
    }

    private Optional<Integer> latest(String name, Label... labels) {
        return moment.latest(labels).map(values -> values.get(name, Integer.class));
    }
}
