package glassroom.chapters.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.room.EnemyStateMachine;
import glassroom.chapters.Chapters;
import glassroom.chapters.room.states.StateSample;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.cli.Console;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Calls;
import glassroom.lesson.Example;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomTopicsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from=350 to=10 weight=0.5                              | 0
            from=350 to=10 weight=0.5 --pitfall long-way           | 180
            from=-240 to=147.5 weight=0.5                          | 133.75
            from=-31 to=-245.5 weight=0.5                          | 41.75
            from=-59 to=328.5 weight=0.1                           | -56.25
            from=0 to=180 weight=0.5                               | 90
            from=0 to=-180 weight=0.5                              | 90
            from=0 to=60                                           | 10
            from=0 to=60 weight=7                                  | 60
            from=0 to=60 frameRate=30                              | 20
            from=0 to=60 frameRate=30 --pitfall frame-rate         | 10
            from=3.6e15 to=-1e308 weight=0                         | 0
            """)
    void aTurnTakesTheShortWay(String settings, double heading) {
        assertThat(Console.result("explain turn " + settings).get("heading").asDouble())
                .isCloseTo(heading, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            distances=100,30,60,250                              | CHASE ATTACK CHASE PATROL
            state=ATTACK distances=200                           | CHASE
            state=ATTACK distances=200 --pitfall attack-gap      | ATTACK
            distances=159,161,159,161                            | CHASE CHASE CHASE CHASE
            distances=159,161,159,161 --pitfall one-threshold    | CHASE PATROL CHASE PATROL
            state=chase sees=no distances=220,100,40,220.5,10    | CHASE CHASE ATTACK PATROL PATROL
            state=ATTACK distances=40.5,160,220,40,220.5,220,160 | CHASE CHASE CHASE ATTACK PATROL PATROL CHASE
            distances=0,0                                        | CHASE ATTACK
            """)
    void theStateChangesOnceATickAtMost(String settings, String states) {
        assertThat(Console.result("explain states " + settings).get("states"))
                .extracting(JsonNode::asText)
                .containsExactly(states.split(" ", -1));
    }

    @Test
    void everyFigureIsPrintedWhicheverIdeaIsOnShow() {
        JsonNode result = Console.result("explain vectors a=-5,9 b=-7,-1 show=length");
        assertThat(result.get("heading").asDouble()).isCloseTo(119.0546, within(1e-3));
        assertThat(result.get("dot").asDouble()).isEqualTo(26);
        assertThat(result.get("cross").asDouble()).isEqualTo(68);
        assertThat(result.get("angleTo").asDouble()).isCloseTo(69.0755, within(1e-3));
        assertThat(Console.result("explain vectors a=-11,-20 b=-5.5,-10 --pitfall acos-nan")
                        .get("angleTo")
                        .isNull())
                .isTrue();
    }

    @Test
    void visionNamesTheTestThatStoppedIt() {
        assertThat(Console.result("explain vision enemy=208,176 player=336,176")
                        .get("stoppedBy")
                        .asText())
                .isEqualTo("wall");
        assertThat(Console.result("explain vision enemy=208,176 player=240,176")
                        .get("stoppedBy")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            states distances=          | distances
            states distances=10,-1     | -1
            states distances=10,far    | far
            states history=200         | 200:PATROL
            vision halfAngle=181       | 180
            vectors a=NaN,1            | NaN
            """)
    void badInputIsNamed(String command, String word) {
        Console console = Console.run("explain " + command);
        assertThat(console.status()).isEqualTo(2);
        assertThat(console.err()).contains(word);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vectors | a=0,0 b=0,0 speed=0
            vectors | a=1e6,-1e6 b=1e-300,0
            vectors | a=1e-200,1e-200 b=1e-200,1e-200
            turn    | from=1e308 to=-1e308 weight=1e6 compare=true
            turn    | from=999999 to=999999 weight=-3
            vision  | enemy=5,5 player=5,5 range=0 halfAngle=0
            vision  | enemy=-1e6,1e6 player=1e6,-1e6 range=1e6 halfAngle=180 cellSize=0.001 facing=1e308
            vision  | enemy=0,0 player=0,32 facing=90 grid=#
            states  | distances=0,1e6 attackRange=0 chaseRange=0 leashRange=0
            states  | distances=50,50 attackRange=1e6 chaseRange=30 leashRange=10
            """)
    void extremeSettingsDrawAndNeverShowNaN(String name, String settings) {
        Topic<?, ?> topic = Chapters.topic(name);
        Run run = topic.run(new Example("extreme", settings).setup(topic));
        assertThat(Language.EN.say(run.summary())).doesNotContain("NaN", "Infinity");
        for (int index = 0; index < run.size(); index++) {
            StrictSurface.check(run.picture(index).apply(1));
            assertThat(Language.EN.say(topic.narrate(run.step(index)))).doesNotContain("NaN", "Infinity");
        }
    }

    @Test
    void aLongDragOnTheRulerRemembersItsState() {
        StatesTopic topic = StatesTopic.TOPIC;
        Setup setup = topic.edit(Setup.DEFAULTS, new Gesture.Drag("player", new Vec(100, 0)));
        for (int move = 0; move < 3 * StateSample.MOST; move++) {
            setup = topic.edit(setup, new Gesture.Drag("player", new Vec(190 + move % 2, 0)));
        }
        assertThat(Calls.reference(topic, topic.input(setup)))
                .hasSize(StateSample.MOST)
                .containsOnly(EnemyStateMachine.State.CHASE);
    }
}
