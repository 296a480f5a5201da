package glassroom.chapters.room.vectors;

import static glassroom.chapters.room.vectors.VectorsSettings.A;
import static glassroom.chapters.room.vectors.VectorsSettings.B;
import static glassroom.chapters.room.vectors.VectorsSettings.FRAMING;
import static glassroom.chapters.room.vectors.VectorsSettings.REACH;
import static glassroom.chapters.room.vectors.VectorsSettings.SHOW;
import static glassroom.chapters.room.vectors.VectorsSettings.SOURCE;
import static glassroom.chapters.room.vectors.VectorsSettings.SPEED;

import glassroom.algo.room.Vectors;
import glassroom.lesson.Algorithm;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.ShortTopic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/** Arrows on squared paper: from the keys to a velocity, and how two vectors stand to each other. */
public final class VectorsTopic implements ShortTopic<VectorsInput, VectorsOutput> {
    public static final VectorsTopic TOPIC = new VectorsTopic();

    private VectorsTopic() {}

    @Override
    public String id() {
        return VectorsSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(A, B, SPEED, SHOW, REACH, SOURCE);
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(VectorsSettings.RAW_DIAGONAL, VectorsSettings.DIVIDE_BY_ZERO, VectorsSettings.ACOS_NAN);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("triangle", "a=3,4 show=length"),
                new Example("diagonal", "a=1,1 show=length"),
                new Example("nudge", "a=0.6,-0.4 show=length"),
                new Example("zero", "a=0,0 show=length"),
                new Example("difference", "a=-3,-4 b=5,2 show=difference"),
                new Example("shadow", "a=5,1 b=4,-4 show=dot"),
                new Example("behind", "a=4,-1 b=-4,-3 show=dot"),
                new Example("side", "a=4,-2 b=1,4 show=cross"),
                new Example("parallel", "a=-11,-20 b=-5.5,-10 show=cross"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(new Excerpt(Vectors.class, setup.get(SHOW).methods()));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "a",
                Role.PRIMARY,
                "b",
                Role.SECONDARY,
                "unit",
                Role.RESULT,
                "offset",
                Role.RESULT,
                "shadow",
                Role.RESULT,
                "angle",
                Role.RESULT,
                "limited",
                Role.GOOD,
                "velocity",
                Role.GOOD);
    }

    /** A game's call opens on the length, because the game mostly uses its vectors to move. */
    @Override
    public Setup complete(Setup setup) {
        return setup.has(SHOW) || setup.get(SOURCE) == VectorsSettings.Source.FREE
                ? setup
                : setup.with(SHOW, VectorIdea.LENGTH);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return setup;
        }
        Vec tip = GraphPaper.of(setup).snap(drag.to());
        Setup dragged = setup.with(drag.handle().equals(A.name()) ? A : B, tip).without(SOURCE);
        return FRAMING.pin(dragged, FRAMING.view(setup));
    }

    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        IntSupplier component = () -> random.nextInt(1, 6) * (random.nextBoolean() ? 1 : -1);
        List<VectorIdea> ideas = List.of(VectorIdea.LENGTH, VectorIdea.DIFFERENCE, VectorIdea.DOT, VectorIdea.CROSS);
        return Setup.DEFAULTS
                .with(A, new Vec(component.getAsInt(), component.getAsInt()))
                .with(B, new Vec(component.getAsInt(), component.getAsInt()))
                .with(SHOW, ideas.get(random.nextInt(ideas.size())));
    }

    @Override
    public Algorithm<VectorsInput, VectorsOutput> algorithm() {
        return VectorsTopic::workOut;
    }

    /** Every figure is worked out, but only the idea on show reports its steps. */
    private static VectorsOutput workOut(VectorsInput input, Probe probe) {
        Vec a = input.a();
        Vec b = input.b();
        VectorIdea shown = input.idea();
        return new VectorsOutput(
                Vectors.move(a, input.speed(), shown.covers(VectorIdea.LENGTH) ? probe : probe.muted()),
                Vectors.distance(a, b, shown.covers(VectorIdea.DIFFERENCE) ? probe : probe.muted()),
                Vectors.shadow(a, b, shown.covers(VectorIdea.DOT) ? probe : probe.muted()),
                Vectors.angleTo(a, b, shown.covers(VectorIdea.CROSS) ? probe : probe.muted()));
    }

    @Override
    public VectorsInput input(Setup setup) {
        return VectorsInput.of(setup);
    }

    @Override
    public Setup setup(VectorsInput input) {
        return input.toSetup();
    }

    @Override
    public Values fields(VectorsInput input, VectorsOutput output) {
        Vectors.Motion motion = output.motion();
        return Values.of("length", motion.length())
                .and("normalized", motion.unit())
                .and("limited", motion.limited())
                .and("velocity", motion.velocity())
                .and("heading", input.a().heading())
                .and("dot", input.a().dot(input.b()))
                .and("cross", input.a().cross(input.b()))
                .and("angleTo", output.angle())
                .and("distance", output.distance());
    }

    @Override
    public Text summary(VectorsInput input, VectorsOutput output) {
        Vectors.Motion motion = output.motion();
        Vec a = input.a();
        return switch (input.idea()) {
            case LENGTH ->
                motion.length() == 0
                        ? text("end.zero", motion.unit().isFinite())
                        : text(
                                motion.limited().length() > 1 + 1e-9 ? "end.raw" : "end.length",
                                SumFormat.of(a),
                                motion.length(),
                                a.heading(),
                                motion.velocity().length());
            case DIFFERENCE -> text("end.difference", SumFormat.of(input.b().minus(a)), output.distance());
            case DOT -> text("end.dot", a.dot(input.b()), output.shadow());
            case CROSS, ALL ->
                Double.isNaN(output.angle())
                        ? text("end.nan")
                        : text("end.cross", a.cross(input.b()), Math.abs(output.angle()), output.angle() >= 0);
        };
    }

    @Override
    public Picture picture(Moment<VectorsInput, VectorsOutput> moment, double progress) {
        return VectorIdea.of(moment) == VectorIdea.LENGTH
                ? new LengthDiagram(moment, progress).draw()
                : new PairDiagram(moment, progress).draw();
    }

    @Override
    public List<Question> questions(Moment<VectorsInput, VectorsOutput> moment) {
        return List.of();
    }
}
