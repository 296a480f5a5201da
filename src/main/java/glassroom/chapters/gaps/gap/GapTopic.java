package glassroom.chapters.gaps.gap;

import static glassroom.chapters.gaps.gap.GapSettings.RIG;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Feeler;
import glassroom.algo.gaps.GapJump;
import glassroom.algo.gaps.GapJump.Signal;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Parabola;
import glassroom.algo.gaps.Ray;
import glassroom.lesson.Example;
import glassroom.lesson.Game;
import glassroom.lesson.Moment;
import glassroom.lesson.OldShortTopic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One tick of the gap jump. */
public final class GapTopic implements OldShortTopic<GapTopic.Outcome> {
    public static final GapTopic TOPIC = new GapTopic();

    static final Pitfall UNFLIPPED_RAY = new Pitfall("gap", "unflipped-ray", "leftward");
    static final Pitfall SHORT_RAY = new Pitfall("gap", "short-ray", "floor-ahead");
    static final Pitfall NO_FLOOR_CHECK = new Pitfall("gap", "no-floor-check", "mid-air");

    static final String BODY = "body";
    static final String RAY_START = "ray-start";
    static final String RAY_END = "ray-end";

    private static final Box OFFSETS = Box.around(Vec.ZERO, 128, 128);

    /**
     * What one tick decided, and what will come of it.
     *
     * @param last the step at which the chain ended
     * @param ray where the ray lies, whether or not the chain got as far as casting it
     * @param gap whether it was cast and hit nothing
     * @param jump the parabola of a jump from here
     */
    public record Outcome(
            boolean attached,
            Step last,
            Ray ray,
            boolean gap,
            boolean jumps,
            int sides,
            Parabola jump,
            Forecast forecast) {}

    private GapTopic() {}

    @Override
    public String id() {
        return "gap";
    }

    @Override
    public List<Setting<?>> settings() {
        return GapSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(UNFLIPPED_RAY, SHORT_RAY, NO_FLOOR_CHECK);
    }

    @Override
    public List<String> tools() {
        return Floors.TOOLS;
    }

    @Override
    public List<Example> examples() {
        return GapExamples.ALL;
    }

    @Override
    public Setup problem(Dice dice) {
        return GapExamples.problem(dice);
    }

    /** A helper is shown while a pitfall of its own is on. */
    @Override
    public List<Excerpt> code(Setup setup) {
        Excerpt chain = setup.isOn(NO_FLOOR_CHECK)
                ? Excerpt.of(GapJump.class, "update", "jump", "isTooLate")
                : Excerpt.of(GapJump.class, "update", "jump");
        return setup.isOn(UNFLIPPED_RAY) || setup.isOn(SHORT_RAY)
                ? List.of(chain, Excerpt.of(Feeler.class, "ray"))
                : List.of(chain);
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "timers",
                Role.COOL,
                "check",
                Role.COOL,
                "cooldown",
                Role.COOL,
                "delay",
                Role.COOL,
                "jumpSpeed",
                Role.RESULT);
    }

    @Override
    public Outcome compute(Setup setup, Probe probe) {
        Body body = GapSettings.body(setup);
        Level level = GapSettings.level(setup);
        List<Signal> signals = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        GapSettings.gapJump(setup, signals::add)
                .update(body, level, Game.TICK_SECONDS, Probe.reporting(setup.pitfalls(), step -> {
                    steps.add(step);
                    step.values().asMap().forEach(probe::with);
                    probe.at(step.label());
                }));
        return new Outcome(
                setup.get(GapSettings.ATTACHED),
                steps.get(steps.size() - 1),
                aim(setup),
                steps.stream().anyMatch(step -> step.label().equals("gap")),
                signals.contains(Signal.JUMPED),
                RIG.feeler(setup).sides(body, level, setup.silentProbe()),
                Parabola.ofFrontFoot(body.jumping(setup.get(RIG.jumpSpeed))),
                Forecast.of(setup));
    }

    /** The ray as the component aims it. With no direction, it is shown as for heading right. */
    static Ray aim(Setup setup) {
        return RIG.feeler(setup).ray(GapSettings.body(setup), side(setup), setup.silentProbe());
    }

    private static int side(Setup setup) {
        return setup.get(RIG.source).applyAsInt(GapSettings.body(setup)) < 0 ? -1 : 1;
    }

    @Override
    public Values fields(Outcome outcome) {
        return Values.of("rayFrom", outcome.ray.from())
                .and("rayTo", outcome.ray.to())
                .and("gap", outcome.gap)
                .and("jumps", outcome.jumps)
                .and("sides", outcome.sides)
                .and("airtime", outcome.jump.airtime())
                .and("apex", outcome.jump.apex())
                .and("reach", outcome.jump.reach())
                .and("margin", outcome.forecast.measured().map(Flight::margin).orElse(null))
                .and("forecast", outcome.forecast.verdict());
    }

    @Override
    public Text summary(Outcome outcome) {
        Text now = new Text.Message(
                "gap.now." + outcome.last.label(), outcome.last.values().asMap());
        return outcome.attached
                ? text("sentences", now, outcome.forecast.sentence())
                : text("imagined", outcome.forecast.verdict());
    }

    @Override
    public Picture picture(Moment<Setup, Outcome> moment, double progress) {
        return new GapDiagram(moment, progress).draw();
    }

    @Override
    public Optional<Question> question(Moment<Setup, Outcome> moment) {
        Forecast forecast = moment.output().forecast;
        boolean clears = forecast.ending() == Ending.CLEARS;
        if (moment.isAt("aim")) {
            boolean gap = moment.output().gap;
            Ray ray = moment.output().ray;
            return Optional.of(Question.either(
                    text("ask.ray"),
                    text("ask.ray.gap"),
                    text("ask.ray.floor"),
                    gap,
                    text(
                            "ask.ray.reason",
                            gap,
                            ray.from().x(),
                            Level.index(ray.from().x()) * Level.TILE_PX)));
        } else if (moment.next().label().equals("jump") && forecast.measured().isPresent()) {
            Flight flight = forecast.measured().orElseThrow();

            return Optional.of(Question.either(
                    text("ask.jump"),
                    text("ask.jump.clears"),
                    text("ask.jump.short"),
                    clears,
                    text("ask.jump.reason", flight.flown() - flight.margin(), flight.flown(), forecast.verdict())));
        }
        return Optional.empty();
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return Floors.paint(setup, GapSettings.GRID, gesture);
        }
        Body body = GapSettings.body(setup);
        return switch (drag.handle()) {
            case BODY -> {
                Body dropped = Floors.dropped(body, drag.to(), GapSettings.level(setup));
                yield GapSettings.lookingAt(setup, GapSettings.camera(setup))
                        .with(GapSettings.AT, dropped.position())
                        .with(GapSettings.ON_FLOOR, dropped.onFloor())
                        .with(GapSettings.FALL_SPEED, 0.0);
            }
            case RAY_START -> {
                double scale = RIG.feeler(setup).local() ? body.build().scale() : 1;
                Vec start = drag.to().minus(body.position()).times(1 / scale);
                int mirror = setup.isOn(UNFLIPPED_RAY) ? 1 : side(setup);
                yield setup.with(
                        RIG.offset,
                        OFFSETS.nearest(new Vec(start.x() * mirror, start.y())).snapped(1));
            }
            case RAY_END ->
                setup.with(
                        RIG.length,
                        Rig.LENGTH.snap(drag.to().y() - aim(setup).from().y()));
            default -> setup;
        };
    }
}
