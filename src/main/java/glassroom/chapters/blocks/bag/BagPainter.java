package glassroom.chapters.blocks.bag;

import glassroom.algo.blocks.PieceKind;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** Draws a bag as a row of lettered tiles, one unit high. Each item keeps its colour, which for a piece is the game's. */
record BagPainter(Sketch sketch, String items) {
    static final double PITCH = 1.6;
    static final Style SETTLED = Style.tint(Role.PAPER, 0).outlined(Role.INK).width(2.5);

    private static final List<Role> COLOURS =
            List.of(Role.COOL, Role.SECONDARY, Role.GOOD, Role.RESULT, Role.PRIMARY, Role.BAD, Role.FOCUS, Role.MUTED);

    static Box box(double place, double y) {
        return new Box(place * PITCH + 0.12, y, PITCH - 0.24, 1);
    }

    static Vec top(int place, double y) {
        return new Vec((place + 0.5) * PITCH, y);
    }

    static int placeAt(Vec point) {
        return Cell.at(point, PITCH).x();
    }

    static String handle(int pick) {
        return "pick-" + pick;
    }

    /** Lettering that grows with the tiles, and is never under the least type. */
    static void write(Sketch sketch, Vec centre, double height, Text text, Role role) {
        sketch.detail((near, sight) -> {
            Box least = sight.leastBox(centre, text);
            double growth = Math.max(1, height / least.height());
            near.boldLetters(Box.around(centre, least.width() * growth, least.height() * growth), text, role);
        });
    }

    private Role role(char item) {
        int index = items.indexOf(item);
        if (index < 0) {
            return Role.MUTED;
        }
        return items.equals(BagSettings.PIECES)
                ? BlockPainter.role(PieceKind.valueOf(String.valueOf(item)))
                : COLOURS.get(index);
    }

    void numbers() {
        for (int place = 0; place < items.length(); place++) {
            write(sketch, top(place, -0.55), 0.36, Text.plain(place), Role.MUTED);
        }
    }

    void row(String order, double y) {
        for (int place = 0; place < order.length(); place++) {
            tile(order.charAt(place), box(place, y));
        }
    }

    void tile(char item, Box box) {
        sketch.rect(box, 0.12, Style.solid(Role.PAPER));
        sketch.rect(box, 0.12, Style.tint(role(item), 0.4));
        write(sketch, box.centre(), 0.6, Text.plain(item), Role.INK);
    }

    /** A row that is still to be filled. */
    void slots(double y) {
        for (int place = 0; place < items.length(); place++) {
            sketch.rect(box(place, y), 0.12, Style.line(Role.GUIDE).width(1));
        }
    }

    void ghost(String order, double y) {
        for (int place = 0; place < order.length(); place++) {
            sketch.rect(box(place, y), 0.12, Style.GHOST);
            write(sketch, box(place, y).centre(), 0.6, Text.plain(order.charAt(place)), Role.MUTED);
        }
    }

    void pick(int index, Vec at) {
        sketch.add(Handle.knob(handle(index), Text.of("bag.handle.pick", index + 1), at, Role.RESULT, PITCH));
    }
}
