package glassroom.chapters.bullets.aim;

import static glassroom.chapters.bullets.aim.AimSettings.AIM;
import static glassroom.chapters.bullets.aim.AimSettings.ARC;
import static glassroom.chapters.bullets.aim.AimSettings.COUNT;
import static glassroom.chapters.bullets.aim.AimSettings.FROM;
import static glassroom.chapters.bullets.aim.AimSettings.SPEED;
import static glassroom.chapters.bullets.aim.AimSettings.TO;

import glassroom.algo.bullets.Fan;
import glassroom.algo.bullets.Shot;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.Old;
import glassroom.lesson.OldShortTopic;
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
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The headings and velocities of a fan that is aimed at a point. */
public final class AimTopic implements OldShortTopic<List<Shot>> {
    public static final AimTopic TOPIC = new AimTopic();

    static final Pitfall TRUNCATE = new Pitfall(AIM, "truncate", "slow");
    static final Pitfall PLAIN_ATAN = new Pitfall(AIM, "plain-atan", "left");

    private AimTopic() {}

    /** The call that fired a volley, at the step that gave one of its bullets its velocity. */
    public static Why callOf(Setup inputs, int bullet) {
        Shot shot = TOPIC.compute(inputs, inputs.silentProbe()).get(bullet);
        return Old.why(
                TOPIC,
                inputs,
                step -> shot.velocity().equals(step.values().asMap().get("velocity")));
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
        return List.of(TRUNCATE, PLAIN_ATAN);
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
        return List.of(Excerpt.of(Fan.class, "fire", "heading", "shoot"));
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
    public List<Shot> compute(Setup setup, Probe probe) {
        return new Fan(setup.get(SPEED), setup.get(COUNT), setup.get(ARC)).fire(setup.get(FROM), setup.get(TO), probe);
    }

    @Override
    public Values fields(List<Shot> shots) {
        return Values.of("headings", shots.stream().map(Shot::heading).toList())
                .and("velocities", shots.stream().map(Shot::velocity).toList());
    }

    @Override
    public Text summary(List<Shot> shots) {
        Shot first = shots.get(0);
        return shots.size() == 1
                ? text("result.one", first.heading(), first.velocity())
                : text(
                        "result.fan",
                        shots.size(),
                        first.heading(),
                        shots.get(shots.size() - 1).heading());
    }

    @Override
    public Picture picture(Moment<Setup, List<Shot>> moment, double progress) {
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
    public Optional<Question> question(Moment<Setup, List<Shot>> moment) {
        if (!moment.isAt("offset")) {
            return Optional.empty();
        }
        double aim = moment.next().values().number("aim");
        Text reason = narrate(moment.next());
        long right = tenths(aim);
        List<Question.Answer> answers = Stream.of(aim, -aim, 180 - aim, aim - 180)
                .map(AimTopic::tenths)
                .distinct()
                .sorted()
                .map(option ->
                        new Question.Answer(Text.formula("{0:1}°", option / 10.0), null, option == right, reason))
                .toList();
        return Optional.of(new Question(text("ask"), answers));
    }

    private static long tenths(double degrees) {
        return Numbers.round(Numbers.rint(10 * Angles.wrap(degrees)));
    }

    @Override
    public Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        Vec to = Vec.polar(90 * random.nextInt(4) + 15 + random.nextInt(60), 90).snapped(10);
        return AimSettings.of(
                Vec.ZERO, to, new Fan(5 + random.nextInt(8), 1 + random.nextInt(3), 20 + 10 * random.nextInt(5)));
    }
}
