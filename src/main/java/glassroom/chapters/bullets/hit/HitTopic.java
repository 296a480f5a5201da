package glassroom.chapters.bullets.hit;

import static glassroom.chapters.bullets.hit.HitSettings.A;
import static glassroom.chapters.bullets.hit.HitSettings.B;
import static glassroom.chapters.bullets.hit.HitSettings.FRAMING;
import static glassroom.chapters.bullets.hit.HitSettings.HIT;
import static glassroom.chapters.bullets.hit.HitSettings.RA;
import static glassroom.chapters.bullets.hit.HitSettings.RADIUS;
import static glassroom.chapters.bullets.hit.HitSettings.RB;
import static glassroom.chapters.bullets.hit.HitSettings.VELOCITY;

import glassroom.algo.bullets.CircleHit;
import glassroom.lesson.Algorithm;
import glassroom.lesson.Call;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.ShortTopic;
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
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** When a moving circle first touches a still one. */
public final class HitTopic implements ShortTopic<HitInput, OptionalDouble> {
    public static final HitTopic TOPIC = new HitTopic();

    private HitTopic() {}

    /** The call with its view centred on b, so that the diagram keeps still while a game's bullets come and go. */
    public static Call<HitInput, OptionalDouble> centredOnB(Call<HitInput, OptionalDouble> call) {
        HitInput input = call.input();
        Box view = Framing.centredOn(input.b(), input.bounds(), HitSettings.ASPECT);
        return new Call<>(call.topic(), input, call.output(), FRAMING.pin(call.context(), view));
    }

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
        return List.of(HitSettings.NO_SWEEP, HitSettings.UNSQUARED);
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
        return List.of(Excerpt.of(CircleHit.class, "touching", "sweep"));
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
    public Algorithm<HitInput, OptionalDouble> algorithm() {
        return (input, probe) -> {
            double time = CircleHit.sweep(input.a(), input.ra(), input.move(), input.b(), input.rb(), probe);
            return time == CircleHit.MISS ? OptionalDouble.empty() : OptionalDouble.of(time);
        };
    }

    @Override
    public HitInput input(Setup setup) {
        return HitSettings.read(setup);
    }

    @Override
    public Setup setup(HitInput input) {
        return HitSettings.write(input);
    }

    @Override
    public Values fields(HitInput input, OptionalDouble time) {
        return Values.of("hit", time.isPresent()).and("time", time.isPresent() ? time.getAsDouble() : null);
    }

    @Override
    public Text summary(HitInput input, OptionalDouble time) {
        if (time.isEmpty()) {
            return text("result.miss");
        }
        return time.getAsDouble() == 0 ? text("result.already") : text("result.hit", time.getAsDouble());
    }

    @Override
    public Picture picture(Moment<HitInput, OptionalDouble> moment, double progress) {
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
    public List<Question> questions(Moment<HitInput, OptionalDouble> moment) {
        return List.of();
    }

    /** A bullet that passes near the edge of reach, so that the eye alone cannot tell. */
    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Vec a = Vec.polar(random.nextInt(360), 55).snapped(1);
        double ra = 3 + random.nextInt(6);
        double rb = 8 + random.nextInt(9);
        double side = (ra + rb) * (0.6 + 0.9 * random.nextDouble()) * (random.nextBoolean() ? 1 : -1);
        Vec past = a.perpendicular().limited(1).times(side);
        Vec move = past.minus(a).times(0.8 + 0.8 * random.nextDouble());
        return setup(new HitInput(a, ra, move.snapped(1), Vec.ZERO, rb));
    }
}
