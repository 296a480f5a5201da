package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Masks.Label;
import glassroom.algo.rain.Side;
import glassroom.chapters.rain.art.BoardSigns;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The tile with a bit at each side, and beside it the same bits in rows: before, shifted and wrapped. */
final class MaskDiagram {
    private static final Box VIEW = new Box(0, 0, 130, 73);
    private static final Box BUTTONS = new Box(0, 73, 130, 15);
    private static final double BUTTONS_SHARE = 0.17;
    private static final Vec HUB = new Vec(30, 33);
    private static final double TILE = 31;
    private static final double ORBIT = 20;
    private static final double BIT = 7;
    private static final double PITCH = 8.6;
    private static final double ONES_X = 107;
    private static final double MASK_Y = 19;
    private static final double SHIFTED_Y = 37;
    private static final double WRAPPED_Y = 58;
    private static final int SPILL = 4;

    private final Sketch sketch = new Sketch();
    private final Moment<MaskInput, MaskOutput> moment;
    private final double progress;
    /** The mask before the current turn. */
    private final int before;
    /** The mask that is stored now. */
    private final int stored;

    MaskDiagram(Moment<MaskInput, MaskOutput> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        before =
                latest("mask", Label.REDUCE, Label.SHIFT).orElse(moment.output().before());
        stored =
                latest("mask", Label.REDUCE, Label.STORE).orElse(moment.output().after());
    }

    Picture draw() {
        tile();
        headings();
        row(
                MASK_Y,
                before,
                Text.of(
                        "mask.label.mask",
                        moment.isAt(Label.STORE) || moment.steps().isEmpty()),
                Role.PRIMARY,
                moment.isAt(Label.REDUCE));
        bits(before, Role.PRIMARY, place -> slot(place, MASK_Y));
        if (moment.steps().isEmpty()) {
            answer();
        } else {
            shifted();
            wrapped();
        }
        return Picture.of(
                sketch.panel(VIEW).framed(new Box(0, 0, 1, 1 - BUTTONS_SHARE)),
                buttons().framed(new Box(0, 1 - BUTTONS_SHARE, 1, BUTTONS_SHARE)));
    }

    private void tile() {
        int turns = (int)
                moment.past().stream().filter(step -> step.is(Label.SHIFT)).count();
        PipeTile tile = moment.steps().isEmpty()
                ? moment.input().end()
                : moment.input().start().turned(turns);
        double tilt = moment.isAt(Label.SHIFT) ? 90 * (progress - 1) : 0;
        sketch.rect(Box.around(HUB, TILE, TILE), 1.5, Style.tint(Role.GOOD, 0.12));
        new TileArt(sketch, HUB, TILE, tilt).draw(tile, Optional.empty(), 1, 0);
        // Code that may be wrong keeps its own bits, which then do not turn with the picture.
        boolean suspect = moment.ghost().isPresent();
        int mask = suspect ? stored : tile.mask();
        for (Side side : Side.values()) {
            Vec post = HUB.plus(side.outward().times(ORBIT));
            Vec name = side.outward().y() == 0 ? post.plus(0.6 * side.outward().x(), -6.8) : post.plus(10.4, 0);
            sketch.note(name, Text.formula("{0}={1}", side, side.bit()), Role.MUTED);
            Vec at = HUB.plus(side.outward().rotated(suspect ? 0 : tilt).times(ORBIT));
            boolean open = side.isOpenIn(mask);
            sketch.circle(
                    at,
                    BIT / 2,
                    open ? Style.solid(Role.PRIMARY) : Style.solid(Role.FLOOR).outlined(Role.GUIDE));
            sketch.boldLetters(Box.around(at, BIT, 4.4), Text.plain(open ? 1 : 0), open ? Role.PAPER : Role.MUTED);
            if (!open && side.isOpenIn(tile.mask())) {
                sketch.circle(at, BIT / 2 + 1, Style.GHOST);
            }
        }
        Box sum = Box.around(new Vec(HUB.x(), 63), 52, 4.6);
        if (moment.isAt(Label.STORE)) {
            sketch.rect(sum.grown(1.4), 1, Style.FOCUS.faded(0.6 * progress));
        }
        String terms = MaskBits.sides(stored).stream()
                .map(side -> Integer.toString(side.bit()))
                .collect(Collectors.joining(" + "));
        sketch.boldLetters(
                sum,
                Integer.bitCount(stored) > 1 && stored == (stored & MaskBits.ALL_SIDES)
                        ? Text.formula("mask = {0} = {1}", terms, stored)
                        : Text.formula("mask = {0}", stored),
                Role.PRIMARY);
        if (mask != tile.mask()) {
            sketch.note(sum.centre().plus(0, 6), Text.of("mask.label.stale", tile.mask()), Role.BAD);
        }
    }

    private void headings() {
        for (Side side : Side.values()) {
            int place = Integer.numberOfTrailingZeros(side.bit());
            sketch.boldLetters(Box.around(slot(place, 3), BIT, 3.8), Text.plain(side), Role.INK);
        }
        for (int place = 0; place <= SPILL; place++) {
            sketch.note(slot(place, 7.4), Text.plain(1 << place), Role.MUTED);
        }
    }

    /** The new mask below the old one, with none of the working between them. */
    private void answer() {
        row(SHIFTED_Y, stored, Text.of("mask.label.mask", false), Role.PRIMARY, true);
        bits(stored, Role.PRIMARY, place -> slot(place, SHIFTED_Y));
    }

    private void shifted() {
        if (!moment.reached(Label.SHIFT)) {
            empty(SHIFTED_Y, SPILL + 1);
            return;
        }
        double share = moment.isAt(Label.SHIFT) ? progress : 1;
        row(
                SHIFTED_Y,
                latest("shifted", Label.SHIFT).orElseThrow(),
                Text.plain("shifted"),
                Role.SECONDARY,
                moment.isAt(Label.SHIFT));
        for (int place = 0; place < SPILL; place++) {
            sketch.arrow(
                    slot(place, MASK_Y + 4.4),
                    slot(place + 1, SHIFTED_Y - 4.4),
                    Style.line(Role.MUTED).width(1.2));
        }
        sketch.note(slot(0, (MASK_Y + SHIFTED_Y) / 2).plus(4, 0), Text.plain("<< 1"), Role.MUTED);
        bit(slot(0, SHIFTED_Y), false, Role.SECONDARY);
        bits(before, Role.SECONDARY, place -> slot(place, MASK_Y).toward(slot(place + 1, SHIFTED_Y), share));
    }

    private void wrapped() {
        if (!moment.isAt(Label.WRAP, Label.STORE)) {
            empty(WRAPPED_Y, SPILL);
            return;
        }
        double share = moment.isAt(Label.WRAP) ? progress : 1;
        int wrapped = latest("wrapped", Label.WRAP).orElseThrow();
        row(WRAPPED_Y, wrapped, Text.plain("wrapped"), Role.RESULT, moment.isAt(Label.WRAP));
        double lane = (SHIFTED_Y + WRAPPED_Y) / 2 - 1;
        Style way = (wrapped & 1) == 1
                ? Style.line(Role.RESULT)
                : Style.line(Role.MUTED).width(1.2);
        sketch.polyline(List.of(slot(SPILL, SHIFTED_Y + 4.4), slot(SPILL, lane), slot(0, lane)), way);
        sketch.arrow(slot(0, lane), slot(0, WRAPPED_Y - 4.4), way);
        sketch.note(slot(2, lane + 3), Text.of("mask.label.wrap"), Role.MUTED);
        bits(
                wrapped,
                Role.RESULT,
                place -> slot(place == 0 ? SPILL : place, SHIFTED_Y).toward(slot(place, WRAPPED_Y), share));
    }

    /** What stands round a row's bits: its highlight, its name in the code and its value. */
    private void row(double y, int value, Text name, Role role, boolean lit) {
        if (lit) {
            sketch.rect(new Box(67, y - 5.6, 62.5, 11.6), 1, Style.tint(Role.FOCUS, 0.25));
        }
        sketch.note(new Vec(120.4, y - 3), name, role);
        sketch.boldLetters(Box.around(new Vec(120.4, y + 2), 16, 5.4), Text.plain(value), role);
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

    private void empty(double y, int places) {
        for (int place = 0; place < places; place++) {
            sketch.rect(
                    Box.around(slot(place, y), BIT, BIT),
                    1,
                    Style.line(Role.GUIDE).width(1).dashed());
        }
    }

    private Panel buttons() {
        Sketch pickers = new Sketch();
        for (int direction : new int[] {-1, 1}) {
            String id = direction > 0 ? MaskTopic.CLOCKWISE : MaskTopic.BACK;
            Vec at = new Vec(17 + 6.5 * direction, 80);
            BoardSigns.plate(pickers, id, Text.of("mask.handle." + id), Box.around(at, 11, 11), false);
            BoardSigns.turnArrow(pickers, at.plus(0, 0.3), 2.8, direction, Role.PRIMARY);
        }
        Vec at = new Vec(45, 80);
        for (TileKind kind : TileKind.values()) {
            BoardSigns.plate(
                    pickers,
                    kind.name(),
                    MaskSettings.TILE.title(kind),
                    Box.around(at, 11, 11),
                    kind == moment.input().kind());
            new TileArt(pickers, at, 8.4, 0).dry(new PipeTile(kind, 0));
            at = at.plus(13, 0);
        }
        return pickers.panel(BUTTONS).asControls();
    }

    private Optional<Integer> latest(String name, Label... labels) {
        return moment.latest(labels).map(values -> values.get(name, Integer.class));
    }

    /** Where the bit worth 2 to the power of {@code place} stands in a row. */
    private static Vec slot(int place, double y) {
        return new Vec(ONES_X - place * PITCH, y);
    }
}
