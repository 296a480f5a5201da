package glassroom.chapters.blocks.bag;

import glassroom.algo.blocks.PieceKind;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ten bags in a line, with the longest wait for the first item, over as many items dealt the other way. */
record WaitFigure(Moment<BagInput, BagResult> moment) {
    private static final int BAGS = 10;
    private static final Box VIEW = new Box(0, 0, 16, 8);
    private static final Style WAIT = Style.line(Role.RESULT).width(3);

    /** A stretch of a deal that lacks some item. */
    record Wait(int from, int length) {
        static Wait longest(String dealt, char item) {
            Wait longest = new Wait(0, 0);
            int from = 0;
            for (int place = 0; place < dealt.length(); place++) {
                if (dealt.charAt(place) == item) {
                    from = place + 1;
                } else if (place + 1 - from > longest.length) {
                    longest = new Wait(from, place + 1 - from);
                }
            }
            return longest;
        }
    }

    /** Under a pitfall or a learner's code, the line to compare with is the right one. */
    Picture draw() {
        boolean isOurs = moment.ghost().isEmpty();
        String dealt = dealt(moment.calls());
        String other = dealt(Calls.under(Setup.DEFAULTS.with(BagSettings.NO_BAG, isOurs)));
        Sketch sketch = new Sketch();
        sketch.detail((near, sight) -> {
            Box room = sight.visible().grown(-0.4 * sight.leastType());
            Box upper = new Box(room.x(), room.y(), room.width(), room.height() / 2);
            Box lower = upper.moved(new Vec(0, upper.height()));
            strip(near, upper, sight.leastType(), dealt, isOurs ? "bag" : "code");
            Box strip = strip(near, lower, sight.leastType(), other, isOurs ? "noBag" : "bag");
            if (!isOurs) {
                near.rect(strip, Style.GHOST);
            }
        });
        Picture picture = Picture.of(sketch.panel(VIEW));
        if (moment.isLast()) {
            picture = picture.key(marked(), Text.plain(item())).key(WAIT, Text.of("bag.legend.wait", item()));
        }
        return isOurs ? picture : picture.key(Style.GHOST, Text.of("bag.legend.ghost"));
    }

    private String dealt(Calls calls) {
        return IntStream.range(0, BAGS)
                .mapToObj(bag ->
                        calls.answer(BagTopic.TOPIC, moment.input().later(bag)).order())
                .collect(Collectors.joining());
    }

    /** Returns where its cells are. They stay blank until the run's end. */
    private Box strip(Sketch sketch, Box room, double type, String dealt, String name) {
        double line = Math.max(type, room.height() / 9);
        Box strip = new Box(room.x(), room.y() + 1.7 * line, room.width(), room.height() - 4.2 * line);
        double pitch = strip.width() / dealt.length();
        Text title = Text.of("bag.label." + name, dealt.length());
        BagPainter.write(sketch, new Vec(room.centre().x(), room.y() + 0.8 * line), line, title, Role.INK);
        for (int place = 0; place < dealt.length(); place++) {
            boolean isItem = moment.isLast() && dealt.charAt(place) == item();
            Box cell = new Box(strip.x() + (place + 0.1) * pitch, strip.y(), 0.8 * pitch, strip.height());
            Box low = new Box(cell.x(), cell.centre().y(), cell.width(), cell.height() / 2);
            sketch.rect(isItem ? cell : low, isItem ? marked() : Style.solid(Role.GUIDE));
        }
        for (int bag = 1; bag < BAGS && name.equals("bag"); bag++) {
            double x = strip.x() + strip.width() * bag / BAGS;
            sketch.line(
                    new Vec(x, strip.y()),
                    new Vec(x, strip.bottom()),
                    Style.line(Role.MUTED).width(1));
        }
        if (moment.isLast()) {
            Wait wait = Wait.longest(dealt, item());
            Vec from = new Vec(strip.x() + wait.from() * pitch, strip.bottom() + 0.45 * line);
            Vec to = from.plus(wait.length() * pitch, 0);
            sketch.polyline(List.of(from.plus(0, -0.35 * line), from, to, to.plus(0, -0.35 * line)), WAIT);
            Vec middle = room.grown(-line).nearest(from.toward(to, 0.5));
            BagPainter.write(
                    sketch, new Vec(middle.x(), from.y() + 0.85 * line), line, Text.plain(wait.length()), Role.RESULT);
        }
        return strip;
    }

    private char item() {
        return moment.input().items().charAt(0);
    }

    private static Style marked() {
        return Style.solid(BlockPainter.role(PieceKind.I)).outlined(Role.INK).width(1);
    }
}
