package glassroom.chapters.rain.mask;

import glassroom.algo.rain.Kind;
import glassroom.algo.rain.Masks;
import glassroom.algo.rain.Tile;
import glassroom.chapters.rain.board.Bits;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.OldShortTopic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A tile's openings as four bits, and a turn as a shift and a wrap. */
public final class MaskTopic implements OldShortTopic<MaskTopic.Turned> {
    public static final MaskTopic TOPIC = new MaskTopic();

    static final String CLOCKWISE = "clockwise";
    static final String BACK = "back";

    /** The masks before and after, and the one that the picture shows, which only a pitfall makes differ. */
    public record Turned(int before, int turns, int mask, int shown) {}

    private MaskTopic() {}

    @Override
    public String id() {
        return MaskSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(MaskSettings.TILE, MaskSettings.FROM, MaskSettings.TURNS);
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(MaskSettings.STALE_MASK);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("wrap", "tile=T turns=1"),
                new Example("bend", "tile=L turns=1"),
                new Example("back", "tile=L turns=-1"),
                new Example("straight", "tile=I turns=2"),
                new Example("full-circle", "tile=T turns=4"),
                new Example("cross", "tile=X turns=1"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(Excerpt.of(Masks.class, "turned"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of("mask", Role.PRIMARY, "shifted", Role.SECONDARY, "wrapped", Role.RESULT);
    }

    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Kind kind = List.of(Kind.I, Kind.L, Kind.T, Kind.S).get(random.nextInt(4));
        return MaskSettings.turning(new Tile(kind, random.nextInt(4)), 1 + random.nextInt(2));
    }

    /** A turn button makes one more turn from where the tile has got to. */
    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Action action)) {
            return setup;
        }
        if (action.id().equals(CLOCKWISE) || action.id().equals(BACK)) {
            return setup.with(
                            MaskSettings.FROM,
                            start(setup).turned(setup.get(MaskSettings.TURNS)).turns())
                    .with(MaskSettings.TURNS, action.id().equals(BACK) ? -1 : 1);
        }
        return setup.withTyped(MaskSettings.TILE, action.id());
    }

    static Tile start(Setup setup) {
        return new Tile(setup.get(MaskSettings.TILE), setup.get(MaskSettings.FROM));
    }

    @Override
    public Turned compute(Setup setup, Probe probe) {
        Tile tile = start(setup);
        int turns = setup.get(MaskSettings.TURNS);
        int before = Masks.turned(tile.kind().mask(), tile.turns(), setup.silentProbe());
        return new Turned(
                before,
                turns,
                Masks.turned(before, turns, probe),
                tile.turned(turns).mask());
    }

    @Override
    public Values fields(Turned turned) {
        return Values.of("mask", turned.mask())
                .and("bits", Bits.binary(turned.mask()))
                .and("open", Bits.sides(turned.mask()));
    }

    @Override
    public Text summary(Turned turned) {
        if (turned.mask() != turned.shown()) {
            return text("result.stale", written(turned.shown()), written(turned.mask()));
        }
        long count = Math.abs((long) turned.turns());
        return text(
                turned.turns() < 0 ? "result.back" : "result",
                count,
                count == 1,
                written(turned.before()),
                written(turned.mask()),
                open(turned.mask()));
    }

    @Override
    public Text narrate(Step step) {
        Values values = step.values();
        for (String name : List.of("mask", "shifted", "wrapped")) {
            values = values.has(name) ? values.and(name, written(values.get(name, Integer.class))) : values;
        }
        if (step.label().equals("wrap")) {
            values = values.and("spills", step.values().number("shifted") > 0b1111);
        } else if (step.label().equals("store")) {
            values = values.and("open", open(step.values().get("mask", Integer.class)));
        }
        return new Text.Message("mask.step." + step.label(), values.asMap());
    }

    @Override
    public Picture picture(Moment<Setup, Turned> moment, double progress) {
        return new MaskDiagram(moment, progress).draw();
    }

    @Override
    public Optional<Question> question(Moment<Setup, Turned> moment) {
        if (!moment.next().label().equals("shift")) {
            return Optional.empty();
        }
        int mask = moment.next().values().get("mask", Integer.class);
        int right = Masks.turned(mask, 1, Probe.SILENT);
        Text reason = text("question.reason", written(mask), written(right));
        // The wrong answers are the usual slips: no wrap, a lost bit, the wrong way round, no change.
        List<Question.Answer> answers = IntStream.of(
                        right,
                        mask << 1,
                        (mask << 1) & 0b1111,
                        Masks.turned(mask, -1, Probe.SILENT),
                        mask,
                        mask ^ 0b1111)
                .distinct()
                .limit(4)
                .sorted()
                .mapToObj(value -> new Question.Answer(written(value), null, value == right, reason))
                .toList();
        return Optional.of(new Question(text("question", written(mask)), answers));
    }

    private static Text written(int mask) {
        return Text.formula("{0} ({1})", Bits.binary(mask), mask);
    }

    private Text open(int mask) {
        return text("open", mask == 0, Bits.sides(mask));
    }
}
