package glassroom.chapters.room.vectors;

import static glassroom.chapters.room.vectors.VectorsSettings.A;
import static glassroom.chapters.room.vectors.VectorsSettings.B;
import static glassroom.chapters.room.vectors.VectorsSettings.REACH;
import static glassroom.chapters.room.vectors.VectorsSettings.SHOW;
import static glassroom.chapters.room.vectors.VectorsSettings.SOURCE;
import static glassroom.chapters.room.vectors.VectorsSettings.SPEED;

import glassroom.algo.room.Vectors;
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
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** Arrows on squared paper: from the keys to a velocity, and how two vectors stand to each other. */
public final class VectorsTopic implements OldShortTopic<Figures> {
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

    /** What the game does with its vectors is to move along them, so that idea is the first to show. */
    @Override
    public Setup complete(Setup setup) {
        return setup.has(SHOW) || setup.get(SOURCE) == VectorsSettings.Source.FREE
                ? setup
                : setup.with(SHOW, Idea.LENGTH);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return setup;
        }
        Paper paper = Paper.of(setup);
        return setup.with(drag.handle().equals(A.name()) ? A : B, paper.snap(drag.to()))
                .with(REACH, paper.reach())
                .without(SOURCE);
    }

    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        IntSupplier component = () -> random.nextInt(1, 6) * (random.nextBoolean() ? 1 : -1);
        List<Idea> ideas = List.of(Idea.LENGTH, Idea.DIFFERENCE, Idea.DOT, Idea.CROSS);
        return Setup.DEFAULTS
                .with(A, new Vec(component.getAsInt(), component.getAsInt()))
                .with(B, new Vec(component.getAsInt(), component.getAsInt()))
                .with(SHOW, ideas.get(random.nextInt(ideas.size())));
    }

    /** Every figure is worked out, but only the idea on show reports its steps. */
    @Override
    public Figures compute(Setup setup, Probe probe) {
        Idea shown = setup.get(SHOW);
        Function<Idea, Probe> probeOf = idea -> shown.covers(idea) ? probe : setup.silentProbe();
        Vec a = setup.get(A);
        Vec b = setup.get(B);
        return new Figures(
                shown,
                a,
                b,
                Vectors.move(a, setup.get(SPEED), probeOf.apply(Idea.LENGTH)),
                Vectors.distance(a, b, probeOf.apply(Idea.DIFFERENCE)),
                Vectors.shadow(a, b, probeOf.apply(Idea.DOT)),
                Vectors.angleTo(a, b, probeOf.apply(Idea.CROSS)));
    }

    @Override
    public Values fields(Figures figures) {
        Vectors.Motion motion = figures.motion();
        return Values.of("length", motion.length())
                .and("normalized", motion.unit())
                .and("limited", motion.limited())
                .and("velocity", motion.velocity())
                .and("heading", figures.a().heading())
                .and("dot", figures.a().dot(figures.b()))
                .and("cross", figures.a().cross(figures.b()))
                .and("angleTo", figures.angle())
                .and("distance", figures.distance());
    }

    @Override
    public Text summary(Figures figures) {
        Vectors.Motion motion = figures.motion();
        Vec a = figures.a();
        return switch (figures.idea()) {
            case LENGTH ->
                motion.length() == 0
                        ? text("end.zero", motion.unit().isFinite())
                        : text(
                                motion.limited().length() > 1 + 1e-9 ? "end.raw" : "end.length",
                                Digits.of(a),
                                motion.length(),
                                a.heading(),
                                motion.velocity().length());
            case DIFFERENCE -> text("end.difference", Digits.of(figures.b().minus(a)), figures.distance());
            case DOT -> text("end.dot", a.dot(figures.b()), figures.shadow());
            case CROSS, ALL ->
                Double.isNaN(figures.angle())
                        ? text("end.nan")
                        : text("end.cross", a.cross(figures.b()), Math.abs(figures.angle()), figures.angle() >= 0);
        };
    }

    @Override
    public Picture picture(Moment<Setup, Figures> moment, double progress) {
        return Idea.of(moment.step()) == Idea.LENGTH
                ? new LengthDiagram(moment, progress).draw()
                : new PairDiagram(moment, progress).draw();
    }

    @Override
    public Optional<Question> question(Moment<Setup, Figures> moment) {
        return VectorsQuestions.before(moment.next(), moment.output());
    }
}
