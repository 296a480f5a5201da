package glassroom.chapters.bullets.hit;

import static glassroom.chapters.bullets.hit.HitSettings.A;
import static glassroom.chapters.bullets.hit.HitSettings.B;
import static glassroom.chapters.bullets.hit.HitSettings.FRAMING;
import static glassroom.chapters.bullets.hit.HitSettings.HIT;
import static glassroom.chapters.bullets.hit.HitSettings.RA;
import static glassroom.chapters.bullets.hit.HitSettings.RADIUS;
import static glassroom.chapters.bullets.hit.HitSettings.RB;
import static glassroom.chapters.bullets.hit.HitSettings.VELOCITY;

import glassroom.algo.bullets.Circles;
import glassroom.algo.bullets.Disc;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.OldShortTopic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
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
import java.util.OptionalDouble;

/** When a moving circle first touches a still one. */
public final class HitTopic implements OldShortTopic<OptionalDouble> {
    public static final HitTopic TOPIC = new HitTopic();

    static final Pitfall NO_SWEEP = new Pitfall(HIT, "no-sweep", "fast");
    static final Pitfall UNSQUARED = new Pitfall(HIT, "unsquared", "overlap");

    private HitTopic() {}

    @Override
    public String id() {
        return HIT;
    }

    @Override
    public List<Setting<?>> settings() {
        return HitSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(NO_SWEEP, UNSQUARED);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("sweep", ""),
                new Example("overlap", "a=-12,9 ra=13 velocity=0,0 b=12,-9 rb=20"),
                new Example("touching", "a=0,0 ra=20 velocity=0,0 b=40,-30 rb=30"),
                new Example("apart", "a=-24,10 ra=16 velocity=0,0 b=24,-10 rb=24"),
                new Example("fast", "a=-30,22 ra=4 velocity=60,-36 b=0,0 rb=8"),
                new Example("wide", "velocity=62,-58"),
                new Example("late", "velocity=26,-16"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(
                setup.isOn(NO_SWEEP)
                        ? Excerpt.of(Circles.class, "firstTouch", "limit", "touch")
                        : Excerpt.of(Circles.class, "firstTouch", "limit", "touch", "sweep"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "a",
                Role.SECONDARY,
                "ra",
                Role.SECONDARY,
                "move",
                Role.SECONDARY,
                "b",
                Role.PRIMARY,
                "rb",
                Role.PRIMARY,
                "dx",
                Role.COOL,
                "dy",
                Role.COOL,
                "side",
                Role.RESULT,
                "back",
                Role.RESULT,
                "time",
                Role.BAD);
    }

    @Override
    public OptionalDouble compute(Setup setup, Probe probe) {
        return Circles.firstTouch(HitSettings.a(setup), setup.get(VELOCITY), HitSettings.b(setup), probe);
    }

    @Override
    public Values fields(OptionalDouble time) {
        return Values.of("hit", time.isPresent()).and("time", time.isPresent() ? time.getAsDouble() : null);
    }

    @Override
    public Text summary(OptionalDouble time) {
        if (time.isEmpty()) {
            return text("result.miss");
        }
        return time.getAsDouble() == 0 ? text("result.already") : text("result.hit", time.getAsDouble());
    }

    @Override
    public Picture picture(Moment<Setup, OptionalDouble> moment, double progress) {
        return new HitDiagram(moment, progress).draw();
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return setup;
        }
        Vec a = setup.get(A);
        return FRAMING.drag(setup, drag.to(), to -> switch (drag.handle()) {
            case "a" -> {
                // The whole move stays in view, so that its knob can still be reached.
                Box move = Box.holding(to, to.plus(setup.get(VELOCITY)));
                yield setup.with(
                        A, to.plus(move.keptIn(FRAMING.view(setup)).corner().minus(move.corner())));
            }
            case "b" -> setup.with(B, to);
            case "ra" -> setup.with(RA, RADIUS.snap(a.distanceTo(to)));
            case "rb" -> setup.with(RB, RADIUS.snap(setup.get(B).distanceTo(to)));
            default -> setup.with(VELOCITY, Framing.typable(to.minus(a)));
        });
    }

    /** A circle that is not swept is decided by the comparison, and any other by its sweep. */
    @Override
    public Optional<Question> question(Moment<Setup, OptionalDouble> moment) {
        boolean swept =
                !moment.setup().get(VELOCITY).isZero() && !moment.setup().isOn(NO_SWEEP);
        if (!moment.isAt(swept ? "compare" : "square")) {
            return Optional.empty();
        }
        Step deciding = swept ? moment.steps().get(moment.steps().size() - 1) : moment.next();
        return Optional.of(Question.either(
                text(swept ? "ask.sweep" : "ask.touch"),
                text("answer.hit"),
                text("answer.miss"),
                moment.output().isPresent(),
                narrate(deciding)));
    }

    /** A bullet that passes near the edge of reach, so that the eye alone cannot tell. */
    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Disc a = new Disc(Vec.polar(random.nextInt(360), 55).snapped(1), 3 + random.nextInt(6));
        Disc b = new Disc(Vec.ZERO, 8 + random.nextInt(9));
        double side = (a.radius() + b.radius()) * (0.6 + 0.9 * random.nextDouble()) * (random.nextBoolean() ? 1 : -1);
        Vec past = a.centre().perpendicular().limited(1).times(side);
        Vec move = past.minus(a.centre()).times(0.8 + 0.8 * random.nextDouble());
        return HitSettings.of(a, move.snapped(1), b);
    }
}
