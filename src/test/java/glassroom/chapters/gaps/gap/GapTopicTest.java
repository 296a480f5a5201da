package glassroom.chapters.gaps.gap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.gaps.Ray;
import glassroom.cli.Console;
import glassroom.lesson.Example;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.text.Language;
import glassroom.trace.Probe;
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

    private static GapTopic.Outcome outcome(String assignments) {
        return TOPIC.compute(setup(assignments), Probe.SILENT);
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
        GapTopic.Outcome outcome = TOPIC.compute(example.setup(TOPIC), Probe.SILENT);
        assertThat(outcome.last().label()).isEqualTo(lastStep);
        assertThat(Language.EN.say(outcome.forecast().verdict())).startsWith(verdict);
    }

    @Test
    void aLongBodyLandsOnTheBrinkOfAWideGapAndClearsItFromThere() {
        String platform = "actor=platform speed=80 jumpSpeed=-200 grid=" + GapSettings.floor("####..####");

        assertThat(outcome(platform + " at=112,120").forecast().ending()).isEqualTo(Ending.BRINK);
        assertThat(outcome(platform + " at=148,120").forecast().ending()).isEqualTo(Ending.CLEARS);
    }

    @Test
    void theProblemsHaveBothAnswersToEachQuestion() {
        List<GapTopic.Outcome> outcomes = IntStream.range(0, 30)
                .mapToObj(seed -> TOPIC.compute(TOPIC.problem(new Dice(seed)), Probe.SILENT))
                .toList();

        assertThat(outcomes).extracting(GapTopic.Outcome::gap).contains(true, false);
        assertThat(outcomes).extracting(outcome -> outcome.forecast().ending()).contains(Ending.CLEARS, Ending.SHORT);
    }

    @Test
    void aPendingJumpIsNotRestarted() {
        assertThat(outcome("delay=0.5 delayLeft=0.2").last().values().number("delay"))
                .isCloseTo(0.2 - 1.0 / 60, within(1e-9));
    }

    @Test
    void theForecastOwnsUpToACeilingAndToAnEdgeTurn() {
        assertThat(outcome("grid=......../......../....#.../......../####.###")
                        .forecast()
                        .ending())
                .isEqualTo(Ending.BLOCKED);
        assertThat(outcome("at=90,112 edgeTurn=true").forecast().ending()).isEqualTo(Ending.TURNS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"direction=1", "direction=-1", "scale=2", "scale=2 space=world"})
    void theRaysEndsFollowThePointer(String settings) {
        Setup moved = TOPIC.edit(setup(settings), new Gesture.Drag(GapTopic.RAY_START, new Vec(92, 100)));
        moved = TOPIC.edit(moved, new Gesture.Drag(GapTopic.RAY_END, new Vec(0, 150)));
        assertThat(GapTopic.aim(moved)).isEqualTo(new Ray(new Vec(92, 100), new Vec(92, 150)));
    }

    @Test
    void aDraggedBodyStandsOnNearFloorAndLeavesTheViewStill() {
        Setup moved = TOPIC.edit(Setup.DEFAULTS, new Gesture.Drag(GapTopic.BODY, new Vec(70.2, 108)));
        assertThat(GapSettings.body(moved).position()).isEqualTo(new Vec(70, 112));
        assertThat(GapSettings.body(moved).onFloor()).isTrue();
        assertThat(GapSettings.camera(moved)).isEqualTo(GapSettings.camera(Setup.DEFAULTS));
    }

    @Test
    void aHalfTypedPlatformIsNamed() {
        assertThat(Console.run("explain gap decks=1,2,3").err()).contains("decks", "1,2,3", "height");
    }
}
