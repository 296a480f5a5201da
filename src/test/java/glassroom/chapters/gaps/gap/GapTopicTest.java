package glassroom.chapters.gaps.gap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.gaps.FloorRay;
import glassroom.cli.Console;
import glassroom.lesson.Calls;
import glassroom.lesson.Example;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.text.Language;
import glassroom.trace.Step;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GapTopicTest {
    private static final GapTopic TOPIC = GapTopic.TOPIC;
    private static final String WALKER = "explain gap grid=......../......../###..### length=24 jumpSpeed=-320 ";

    private static Setup setup(String assignments) {
        return new Example("", assignments).setup(TOPIC);
    }

    private static GapReport outcome(String assignments) {
        return report(setup(assignments));
    }

    private static GapReport report(Setup setup) {
        GapInput input = TOPIC.input(setup);
        return new GapReport(input, Calls.reference(TOPIC, input), GapDecider.REFERENCE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at=70,48                                         | 86    | false | false | 0
            at=85,48                                         | 101   | true  | true  | -1
            at=170,48 direction=-1                           | 154   | true  | true  | 1
            at=170,48 direction=-1 --pitfall unflipped-ray   | 186   | false | false | 0
            at=85,48 dryRun=true                             | 101   | true  | false | -1
            at=198.5,48 direction=-1                         | 182.5 | false | false | 0
            at=85,48 onFloor=false                           | 101   | false | false | -1
            at=85,48 onFloor=false --pitfall no-floor-check  | 101   | true  | true  | -1
            at=40,48 --pitfall short-ray                     | 56    | true  | true  | 0
            """)
    void theRayDecides(String settings, double rayX, boolean gap, boolean jumps, int sides) {
        JsonNode result = Console.result(WALKER + settings);
        assertThat(result.get("rayFrom").get(0).asDouble()).isEqualTo(rayX);
        assertThat(result.get("gap").asBoolean()).isEqualTo(gap);
        assertThat(result.get("jumps").asBoolean()).isEqualTo(jumps);
        assertThat(result.get("sides").asInt()).isEqualTo(sides);
    }

    @Test
    void theWalkersJumpHasItsTextbookMeasures() {
        JsonNode result = Console.result(WALKER + "at=85,48");
        assertThat(result.get("rayTo").toString()).isEqualTo("[101.0,72.0]");
        assertThat(result.get("airtime").asDouble()).isCloseTo(0.71111, within(1e-5));
        assertThat(result.get("apex").asDouble()).isCloseTo(56.88889, within(1e-5));
        assertThat(result.get("reach").asDouble()).isCloseTo(42.66667, within(1e-5));
        assertThat(Console.result(WALKER + "at=85,48 gravity=0").get("airtime").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            one-jump    | jump     | clears it by 16 px
            edge        | jump     | clears it by 7 px
            too-wide    | jump     | falls short by 25 px
            floor-ahead | floor    | clears it by 7 px
            leftward    | jump     | clears it by 8 px
            long-delay  | delay    | too late to jump
            dropped     | dropped  | nowhere to land
            slow-check  | waiting  | misses the edge
            wrong-layer | jump     | hops, with no gap
            weightless  | jump     | never comes down
            mid-air     | airborne | lands
            cooling     | cooling  | clears it by 18 px
            standing    | still    | no jump coming
            dry-run     | jump     | dry run: walks off
            """)
    void eachExampleMakesItsPoint(String id, String lastStep, String verdict) {
        Example example = TOPIC.examples().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        GapReport outcome = report(example.setup(TOPIC));
        Run run = TOPIC.run(example.setup(TOPIC));
        assertThat(IntStream.range(0, run.size())
                        .mapToObj(index -> run.step(index).label()))
                .endsWith(lastStep)
                .isEqualTo(outcome.impliedSteps().stream().map(Step::id).toList());
        assertThat(Language.EN.say(outcome.forecast().verdict())).startsWith(verdict);
    }

    @Test
    void aLongBodyLandsOnTheBrinkOfAWideGapAndClearsItFromThere() {
        String platform = "actor=platform speed=80 jumpSpeed=-200 grid=" + GapSettings.floor("####..####");

        assertThat(outcome(platform + " at=112,120").forecast().ending()).isEqualTo(ForecastEnding.BRINK);
        assertThat(outcome(platform + " at=148,120").forecast().ending()).isEqualTo(ForecastEnding.CLEARS);
    }

    @Test
    void theProblemsHaveBothAnswersToEachQuestion() {
        List<GapReport> outcomes = IntStream.range(0, 30)
                .mapToObj(seed -> report(TOPIC.problem(new Dice(seed))))
                .toList();

        assertThat(outcomes).extracting(GapReport::sawGap).contains(true, false);
        assertThat(outcomes)
                .extracting(outcome -> outcome.forecast().ending())
                .contains(ForecastEnding.CLEARS, ForecastEnding.SHORT);
    }

    @Test
    void aPendingJumpIsNotRestarted() {
        assertThat(outcome("delay=0.5 delayLeft=0.2").decision().timers().delay())
                .isCloseTo(0.2 - 1.0 / 60, within(1e-9));
    }

    @Test
    void theForecastOwnsUpToACeilingAndToAnEdgeTurn() {
        assertThat(outcome("grid=......../......../....#.../......../####.###")
                        .forecast()
                        .ending())
                .isEqualTo(ForecastEnding.BLOCKED);
        assertThat(outcome("at=90,112 edgeTurn=true").forecast().ending()).isEqualTo(ForecastEnding.TURNS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"direction=1", "direction=-1", "scale=2", "scale=2 space=world"})
    void theRaysEndsFollowThePointer(String settings) {
        Setup moved = TOPIC.edit(setup(settings), new Gesture.Drag(GapHandles.RAY_START, new Vec(92, 100)));
        moved = TOPIC.edit(moved, new Gesture.Drag(GapHandles.RAY_END, new Vec(0, 150)));
        assertThat(report(moved).ray()).contains(new FloorRay(new Vec(92, 100), new Vec(92, 150)));
    }

    @Test
    void anUnmirroredRaysStartFollowsThePointerToo() {
        Setup buggy = setup("direction=-1").with(GapSettings.UNFLIPPED_RAY, true);
        Setup moved = TOPIC.edit(buggy, new Gesture.Drag(GapHandles.RAY_START, new Vec(92, 100)));
        assertThat(TOPIC.result(moved, moved.silentProbe()).get("rayFrom", Vec.class))
                .isEqualTo(new Vec(92, 100));
    }

    @Test
    void theForecastRunsOnUnderThePitfall() {
        Setup buggy = setup("").with(GapSettings.NO_FLOOR_CHECK, true);
        assertThat(Language.EN.say(TOPIC.run(buggy).summary())).endsWith("It will jump in mid-air.");
        assertThat(Console.result("explain gap --pitfall no-floor-check")
                        .get("forecast")
                        .asText())
                .isEqualTo("jumps in mid-air");
    }

    @Test
    void aDraggedBodyStandsOnNearFloorAndLeavesTheViewStill() {
        Setup moved = TOPIC.edit(Setup.DEFAULTS, new Gesture.Drag(GapHandles.BODY, new Vec(70.2, 108)));
        assertThat(TOPIC.input(moved).body().position()).isEqualTo(new Vec(70, 112));
        assertThat(TOPIC.input(moved).body().onFloor()).isTrue();
        assertThat(GapSettings.camera(moved)).isEqualTo(GapSettings.camera(Setup.DEFAULTS));
    }

    @Test
    void aHalfTypedPlatformIsNamed() {
        assertThat(Console.run("explain gap decks=1,2,3").err()).contains("decks", "1,2,3", "height");
    }
}
