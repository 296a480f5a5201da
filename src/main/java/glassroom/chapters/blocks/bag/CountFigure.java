package glassroom.chapters.blocks.bag;

import glassroom.chapters.blocks.bag.Tally.Share;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** A bar for each order of a small bag over all its picks, or for each first item of a large one over many shuffles. */
record CountFigure(Moment<BagInput, BagResult> moment) {
    private static final int SHUFFLES_PER_ITEM = 200;
    private static final String TWICE = "×";
    private static final Box VIEW = new Box(0, 0, 16, 8);
    private static final Style FAIR = Style.line(Role.INK).dashed();
    private static final Style BAR = Style.tint(Role.PRIMARY, 0.55);
    private static final Style DEALT = Style.solid(Role.RESULT).outlined(Role.INK);
    private static final Style BROKEN = Style.solid(Role.BAD);

    Picture draw() {
        Sketch sketch = new Sketch();
        if (!moment.isLast()) {
            // The counts are the run's conclusion.
            sketch.detail((near, sight) -> chart(near, sight, bars(Tally.NONE), Text.of("bag.label.counting"), true));
            return Picture.of(sketch.panel(VIEW)).key(FAIR, Text.of("bag.legend.fair"));
        }
        Tally tally = moment.input().isSmall() ? moment.output().tally() : firstItems();
        List<Share> bars = bars(tally);
        String title = !moment.input().isSmall() ? "first" : tally.isEven() ? "runs" : "chances";
        Text heading = Text.of("bag.label." + title, tally.total().runs());
        sketch.detail((near, sight) -> chart(near, sight, bars, heading, tally.isEven()));
        Picture picture = Picture.of(sketch.panel(VIEW)).key(FAIR, Text.of("bag.legend.fair"));
        if (bars.stream().anyMatch(bar -> style(bar).equals(DEALT))) {
            picture = picture.key(DEALT, Text.of("bag.legend.dealt"));
        }
        return bars.size() > names().size() ? picture.key(BROKEN, Text.of("bag.legend.twice")) : picture;
    }

    private List<String> names() {
        String items = moment.input().items();
        return moment.input().isSmall() ? Tally.orders(items) : BagInput.letters(items);
    }

    private List<Share> bars(Tally tally) {
        return Stream.concat(
                        names().stream().map(name -> tally.share(name, name::equals)),
                        Stream.of(tally.share(TWICE, BagInput::repeats)).filter(share -> share.runs() > 0))
                .toList();
    }

    private Tally firstItems() {
        BagInput input = moment.input();
        int shuffles = SHUFFLES_PER_ITEM * input.items().length();
        Calls calls = moment.calls();
        SeededRandom seeds = new Dice(input.seed()).roll();
        return new Tally(
                seeds.ints(shuffles, 0, Integer.MAX_VALUE)
                        .mapToObj(seed -> calls.answer(BagTopic.TOPIC, BagInput.of(input.items(), seed)))
                        .map(bag -> new Share(bag.order().substring(0, 1), 1, 1.0 / shuffles))
                        .toList(),
                true);
    }

    /** It is laid out in lines of type, and fills whatever room it has. */
    private void chart(Sketch sketch, Shape.Sight sight, List<Share> bars, Text title, boolean showsRuns) {
        double line = 1.25 * sight.leastType();
        Box room = sight.visible().grown(-0.3 * line);
        double pitch = room.width() / bars.size();
        int letters = bars.get(0).order().length();
        boolean upright = letters * line * 0.8 > pitch;
        double base = room.bottom() - line * (1.3 + (upright ? letters : 1));
        double fair = 1.0 / names().size();
        double most = bars.stream().mapToDouble(Share::chance).reduce(1.4 * fair, Math::max);
        double scale = (base - room.y() - 1.5 * line) / most;
        BagPainter.write(sketch, new Vec(room.centre().x(), room.y() + line / 2), 0, title, Role.INK);
        for (int index = 0; index < bars.size(); index++) {
            Share bar = bars.get(index);
            double x = room.x() + (index + 0.5) * pitch;
            double height = bar.chance() * scale;
            sketch.rect(new Box(x - 0.35 * pitch, base - height, 0.7 * pitch, height), style(bar));
            Text count = Text.formula("{0:0}", showsRuns ? bar.runs() : 100 * bar.chance());
            if (moment.isLast()) {
                BagPainter.write(sketch, new Vec(x, base + 0.65 * line), 0, count, Role.INK);
            }
            List<String> name = upright ? BagInput.letters(bar.order()) : List.of(bar.order());
            for (int row = 0; row < name.size(); row++) {
                sketch.note(new Vec(x, base + (1.75 + row) * line), Text.plain(name.get(row)), Role.MUTED);
            }
        }
        sketch.line(
                new Vec(room.x(), base),
                new Vec(room.right(), base),
                Style.line(Role.MUTED).width(1));
        sketch.line(new Vec(room.x(), base - fair * scale), new Vec(room.right(), base - fair * scale), FAIR);
    }

    private Style style(Share bar) {
        if (bar.order().equals(TWICE)) {
            return BROKEN;
        }
        return moment.isLast() && moment.output().order().startsWith(bar.order()) ? DEALT : BAR;
    }
}
