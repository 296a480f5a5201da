package glassroom.chapters.bullets.aim;

import static glassroom.chapters.bullets.aim.AimSettings.AIM;
import static glassroom.chapters.bullets.aim.AimSettings.FROM;
import static glassroom.chapters.bullets.aim.AimSettings.TO;

import glassroom.algo.bullets.Aim;
import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.lesson.Algorithm;
import glassroom.lesson.Call;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.ShortTopic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Dice;
import glassroom.math.Numbers;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Values;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The headings and velocities of a fan that is aimed at a point. */
public final class AimTopic implements ShortTopic<AimInput, List<AimedShot>> {
    public static final AimTopic TOPIC = new AimTopic();

    private AimTopic() {}

    /** A call as the cause of one of its bullets, at the step that gave that bullet its velocity. */
    public static Why whyOf(Call<AimInput, List<AimedShot>> call, int bullet) {
        Vec velocity = call.output().get(bullet).velocity();
        return call.why(step -> step.is(Label.SCALE, Label.WHOLE_STEPS)
                && step.values().get("velocity", Vec.class).equals(velocity));
    }

    @Override
    public String id() {
        return AIM;
    }

    @Override
    public List<Setting<?>> settings() {
        return AimSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(AimSettings.TRUNCATE, AimSettings.PLAIN_ATAN);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("aimed", "viewCentre=42,25 viewWidth=170"),
                new Example("left", "to=-80,-50"),
                new Example("fan", "to=70,-60 count=5 arc=60 viewCentre=35,-35 viewWidth=150"),
                new Example("even", "to=-40,80 count=4 arc=60 viewCentre=-25,35 viewWidth=150"),
                new Example("ring", "to=90,0 count=12 arc=330"),
                new Example("slow", "to=80,50 speed=2.4 count=7 arc=72 viewCentre=40,35 viewWidth=140"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(Excerpt.of(Aim.class, "headingTo", "shoot", "fan"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "to",
                Role.PRIMARY,
                "dx",
                Role.COOL,
                "dy",
                Role.COOL,
                "aim",
                Role.RESULT,
                "heading",
                Role.RESULT,
                "cos",
                Role.GOOD,
                "sin",
                Role.BAD,
                "velocity",
                Role.SECONDARY);
    }

    @Override
    public Algorithm<AimInput, List<AimedShot>> algorithm() {
        return (input, probe) -> Collections.unmodifiableList(
                Aim.fan(input.from(), input.to(), input.speed(), input.count(), input.arc(), probe));
    }

    @Override
    public AimInput input(Setup setup) {
        return AimSettings.read(setup);
    }

    @Override
    public Setup setup(AimInput input) {
        return AimSettings.write(input);
    }

    @Override
    public Values fields(AimInput input, List<AimedShot> shots) {
        return Values.of("headings", shots.stream().map(AimedShot::heading).toList())
                .and("velocities", shots.stream().map(AimedShot::velocity).toList());
    }

    @Override
    public Text summary(AimInput input, List<AimedShot> shots) {
        if (shots.isEmpty()) {
            return text("result.none");
        }
        AimedShot first = shots.get(0);
        return shots.size() == 1
                ? text("result.one", first.heading(), first.velocity())
                : text(
                        "result.fan",
                        shots.size(),
                        first.heading(),
                        shots.get(shots.size() - 1).heading());
    }

    @Override
    public Picture picture(Moment<AimInput, List<AimedShot>> moment, double progress) {
        return new AimDiagram(moment, progress).draw();
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        return gesture instanceof Gesture.Drag drag
                ? AimSettings.FRAMING.drag(
                        setup, drag.to(), to -> setup.with(drag.handle().equals("from") ? FROM : TO, to))
                : setup;
    }

    /** The wrong answers are the right one mirrored into the other quadrants. */
    @Override
    public List<Question> questions(Moment<AimInput, List<AimedShot>> moment) {
        return List.of();
    }

    private static long tenths(double degrees) {
        return Numbers.round(Numbers.rint(10 * Angles.wrap(degrees)));
    }

    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Vec to = Vec.polar(90 * random.nextInt(4) + 15 + random.nextInt(60), 90).snapped(10);
        return setup(
                new AimInput(Vec.ZERO, to, 5 + random.nextInt(8), 1 + random.nextInt(3), 20 + 10 * random.nextInt(5)));
    }
}
