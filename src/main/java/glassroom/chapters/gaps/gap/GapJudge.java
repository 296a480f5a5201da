package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.algo.gaps.JumpTimers;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges the outcome of one tick, the timers that it leaves, and its ray if it had to cast one. */
final class GapJudge implements Judge<GapInput, JumpDecision, GapExercise.Methods> {
    private static final Topic<GapInput, JumpDecision> GAP = GapTopic.TOPIC;

    /** The usual walker, with its ray well over the gap. Every case is this with some settings changed. */
    private static final Setup PLAIN = GAP.complete(GAP.read("at=120,112"));

    /** A case is fair if a body that is moved by this many pixels fares the same. */
    private static final double MARGIN = 0.25;

    private static final List<String> EDGE_CASES = List.of(
            "at=80,112",
            "",
            "at=168,112 direction=-1",
            "onFloor=false at=120,80",
            "speed=0",
            "checkLeft=0.5",
            "checkLeft=0.01 interval=0.5",
            "cooldownLeft=0.2 interval=0.5",
            "cooldownLeft=0.01",
            "dryRun=true",
            "delay=0.2",
            "delay=0.2 delayLeft=0.1",
            "delayLeft=0.1",
            "delayLeft=0.01 at=80,112 interval=0.5",
            "delayLeft=0.01 checkLeft=0.5 cooldownLeft=0.2",
            "delayLeft=0.01 onFloor=false at=120,80",
            "fallSpeed=200",
            "fallSpeed=205",
            "at=80,112 mask=2",
            "at=80,112 length=10",
            // The ray ends just on the floor.
            "at=80,112 length=16",
            "at=104,96 scale=2 length=40",
            "at=104,96 scale=2 length=40 space=world",
            "decks=120,128,48,16",
            "decks=120,128,48,16 mask=2");

    /** For each setting of a random case, the values that it may have in place of the plain one. */
    private static final List<String> CHOICES = List.of(
            "grid " + GapSettings.floor("##2.2#") + " ....../....../.#2.../....../#.2#.#",
            "decks 120,128,48,16 40,100,48,16,100,140,48,16",
            "direction -1 -1 0",
            "source facing left right",
            "onFloor false",
            "fallSpeed -300 150 250",
            "fallLimit 100 300",
            "offset 8,4 24,-8 -10,0 40,10",
            "length 8 20 70",
            "mask 0 2 3",
            "scale 0.5 1.5 2",
            "space world",
            "interval 0.1 0.5",
            "cooldown 0 0.5",
            "delay 0.01 0.2 1.5",
            "dryRun true",
            "checkLeft 0.01 0.3",
            "cooldownLeft 0.01 0.2",
            "delayLeft 0.01 0.1 1.2");

    @Override
    public List<GapInput> edgeCases() {
        return EDGE_CASES.stream()
                .map(typed -> plainWith(typed.isEmpty() ? List.of() : List.of(typed.split(" ", -1))))
                .toList();
    }

    private static GapInput plainWith(List<String> assignments) {
        return GAP.input(GAP.read(PLAIN, assignments));
    }

    @Override
    public GapInput randomCase(SeededRandom random) {
        return Stream.generate(() -> anyCase(random))
                .filter(GapJudge::isFair)
                .findFirst()
                .orElseThrow();
    }

    /** Most settings stay plain, or few cases would get past the guards. */
    private static GapInput anyCase(SeededRandom random) {
        List<String> assignments = new ArrayList<>();
        assignments.add("at=" + random.nextInt(0, 190) + "," + random.pick(List.of(112, 112, 80, 50)));
        for (String choice : CHOICES) {
            List<String> words = List.of(choice.split(" ", -1));
            if (random.nextInt(4) == 0) {
                assignments.add(words.get(0) + "=" + random.pick(words.subList(1, words.size())));
            }
        }
        return plainWith(assignments);
    }

    /** With one more setting as it is in the plain case, and the same outcome. A body in the air is not set down. */
    @Override
    public List<GapInput> simpler(GapInput input) {
        Setup setup = GAP.setup(input);
        List<Setting<?>> changed = changed(input);
        return changed.stream()
                .filter(setting -> input.body().onFloor() || !setting.equals(GapSettings.AT))
                .map(setting -> GAP.input(setup.taking(List.of(setting), PLAIN)))
                .filter(other ->
                        changed(other).size() < changed.size() && outcome(other) == outcome(input) && isFair(other))
                .toList();
    }

    private static List<Setting<?>> changed(GapInput input) {
        return GAP.differences(GAP.complete(GAP.setup(input)), PLAIN);
    }

    private static JumpOutcome outcome(GapInput input) {
        return Calls.reference(GAP, input).outcome();
    }

    private static boolean isFair(GapInput input) {
        return Stream.of(new Vec(MARGIN, 0), new Vec(-MARGIN, 0), new Vec(0, MARGIN), new Vec(0, -MARGIN))
                .map(shift -> input.with(input.body().at(input.body().position().plus(shift))))
                .allMatch(moved -> outcome(moved) == outcome(input));
    }

    @Override
    public Optional<Text> difference(GapInput input, JumpDecision answer, JumpDecision right) {
        Differences differences = new Differences()
                .require(
                        answer.outcome() == right.outcome(),
                        () -> GAP.text(
                                "exercise.outcome",
                                answer.outcome().name(),
                                right.outcome().name()));
        FloorRay ray = answer.ray();
        FloorRay rightRay = right.ray();
        if (rightRay != null) {
            differences.require(ray != null, () -> GAP.text("exercise.noRay"));
            if (ray != null) {
                differences
                        .vector(GAP.text("exercise.from"), ray.from(), rightRay.from())
                        .vector(GAP.text("exercise.to"), ray.to(), rightRay.to());
            }
        }
        // A timer that has gone below 0 has run out too.
        JumpTimers timers = answer.timers();
        return differences
                .number(
                        GAP.text("exercise.timer", "check"),
                        Math.max(0, timers.check()),
                        right.timers().check())
                .number(
                        GAP.text("exercise.timer", "cooldown"),
                        Math.max(0, timers.cooldown()),
                        right.timers().cooldown())
                .number(
                        GAP.text("exercise.timer", "delay"),
                        Math.max(0, timers.delay()),
                        right.timers().delay())
                .first();
    }
}
