package glassroom.chapters.bullets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.bullets.AimedShot;
import glassroom.algo.bullets.BeamContact;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.cli.Console;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The three topics as the command line reports them. */
class TopicResultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a=0,0 ra=2 velocity=50,0 b=25,0 rb=3                    | 0.4
            a=0,0 ra=2 velocity=50,0 b=25,0 rb=3 --pitfall no-sweep |
            a=0,0 ra=2 velocity=22,0 b=25,0 rb=3 --pitfall no-sweep | 1
            a=0,0 ra=2 velocity=19,0 b=25,0 rb=3                    |
            a=0,0 ra=2 velocity=-50,0 b=25,0 rb=3                   |
            a=0,5 ra=2 velocity=50,0 b=25,0 rb=3                    | 0.5
            a=0,0 ra=3 velocity=0,0 b=6,0 rb=4                      | 0
            a=0,0 ra=3 velocity=0,0 b=6,0 rb=4 --pitfall unsquared  |
            a=0,0 ra=2 velocity=0,0 b=3,4 rb=3                      | 0
            a=0,0 ra=2 velocity=1e-200,0 b=30,0 rb=3                |
            a=1,0 ra=1 velocity=30,0 b=0,0 rb=5                     | 0
            a=-40,7 ra=1 velocity=81,3 b=0.5,0.25 rb=8              | 0.4517
            a=-40,-9 ra=4 velocity=94,-19 b=0.5,0.25 rb=8           |
            a=-40,5 ra=6 velocity=117,-17 b=0.5,0.25 rb=8           | 0.2267
            a=-40,-16 ra=1 velocity=61,8 b=0.5,0.25 rb=8            |
            """)
    void hit(String settings, @Nullable Double time) {
        JsonNode result = Console.result("explain hit " + settings);

        assertThat(result.get("hit").asBoolean()).isEqualTo(time != null);
        assertThat(result.get("time").isNull()).isEqualTo(time == null);
        if (time != null) {
            assertClose(result.get("time"), time);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            to=0,9 speed=2 count=1 arc=45                    | 90       | 90        | 0        | 2
            to=-5,-5 speed=2                                 | -135     | -135      | -1.4142  | -1.4142
            to=-5,-5 speed=2 --pitfall plain-atan            | 45       | 45        | 1.4142   | 1.4142
            to=0,-5 speed=2 --pitfall plain-atan             | -90      | -90       | 0        | -2
            to=0,0 speed=2 --pitfall plain-atan              | 0        | 0         | 2        | 0
            to=-0,0 speed=2                                  | 0        | 0         | 2        | 0
            to=-5,0 speed=2                                  | 180      | 180       | -2       | 0
            from=1,3 to=1,3 speed=2                          | 0        | 0         | 2        | 0
            from=291,283 to=102,258 speed=106 count=4 arc=101 | 137.0351 | -121.9649 | -77.5677 | 72.2444
            from=262,111 to=218,120 speed=11 count=5 arc=58  | 139.4399 | -162.5601 | -8.357   | 7.1527
            from=298,228 to=49,216 speed=104 count=1 arc=154 | -177.241 | -177.241  | -103.879 | -5.0062
            from=147,265 to=116,260 speed=82 count=2 arc=49  | 164.6624 | -146.3377 | -79.0795 | 21.6896
            """)
    void aim(String settings, double first, double last, double firstX, double firstY) {
        JsonNode result = Console.result("explain aim " + settings);
        JsonNode headings = result.get("headings");

        assertClose(headings.get(0), first);
        assertClose(headings.get(headings.size() - 1), last);
        assertClose(result.at("/velocities/0/0"), firstX);
        assertClose(result.at("/velocities/0/1"), firstY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            centre=3,5 angle=30 length=300 width=10 player=6,3 radius=10 | 1.5981   | -3.2321  | 0       | true
            angle=0 width=40 player=54,24 radius=5                       | 54       | 24       | 5.6569  | false
            angle=0 width=40 player=54,24 radius=5 --pitfall box-corners | 54       | 24       | 5.6569  | true
            angle=45 width=10 player=30,-30 radius=4                     | 0        | -42.4264 | 37.4264 | false
            angle=90 width=10 player=30,0 radius=4 --pitfall upright-box | 30       | 0        | 0       | true
            centre=4,2 angle=-179 width=20 player=24,34 radius=9.5       | -20.5554 | -31.6461 | 21.6461 | false
            centre=7,8 angle=90 width=20 player=5,14 radius=9.5          | 6        | 2        | 0       | true
            centre=-9,-9 angle=106 width=20 player=7,-1 radius=9.5       | 3.2799   | -17.5853 | 7.5853  | true
            centre=-4,-1 angle=-90 width=20 player=-42,41 radius=9.5     | -42      | -38      | 28      | false
            """)
    void laser(String settings, double along, double across, double distance, boolean hit) {
        JsonNode result = Console.result("explain laser " + settings);

        assertClose(result.get("along"), along);
        assertClose(result.get("across"), across);
        assertClose(result.get("distance"), distance);
        assertThat(result.get("hit").asBoolean()).isEqualTo(hit);
    }

    @Test
    void theViewStaysStillUnderADrag() {
        Topic<?, ?> topic = HitTopic.TOPIC;
        Setup before = topic.read("");
        Setup after = topic.edit(before, new Gesture.Drag("b", new Vec(-10, 5)));

        assertThat(after.typed(topic.setting("b"))).isEqualTo("-10,5");
        assertThat(view(topic, after).corner().distanceTo(view(topic, before).corner()))
                .isLessThan(1e-9);
    }

    @Test
    void anOutputThatIsNoNumberOrHasNoBulletIsStillDrawn() {
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, -1e300}) {
            Vec nowhere = new Vec(bad, bad);
            assertDrawn(HitTopic.TOPIC.picture(Setup.DEFAULTS, OptionalDouble.of(bad)));
            assertDrawn(AimTopic.TOPIC.picture(Setup.DEFAULTS, List.of(new AimedShot(bad, nowhere))));
            assertDrawn(LaserTopic.TOPIC.picture(Setup.DEFAULTS, new BeamContact(nowhere, bad, true)));
        }
        assertDrawn(AimTopic.TOPIC.picture(Setup.DEFAULTS, List.of()));
    }

    private static void assertDrawn(Picture picture) {
        assertThat(StrictSurface.check(picture).grips()).isNotEmpty();
    }

    private static Box view(Topic<?, ?> topic, Setup setup) {
        return topic.run(setup).picture(0).apply(1).panels().get(0).view();
    }

    private static void assertClose(JsonNode number, double expected) {
        assertThat(number.isNumber()).isTrue();
        assertThat(number.asDouble()).isCloseTo(expected, within(0.001));
    }
}
