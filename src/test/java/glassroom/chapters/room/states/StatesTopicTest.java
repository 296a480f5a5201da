package glassroom.chapters.room.states;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.room.Asking;
import glassroom.cli.Console;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.text.Language;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatesTopicTest {
    private static final StatesTopic TOPIC = StatesTopic.TOPIC;

    @Test
    void theRulerDoesNotTellTheNextState() {
        Asking asking = Asking.first(TOPIC, "distances=20", Level.READ);

        assertThat(asking.answer()).isEqualTo("B: CHASE");
        assertThat(asking.painted()).containsOnlyOnce("PATROL", "CHASE", "ATTACK");
        assertThat(asking.judge(new Reply.Chosen(2))).contains("one arrow at most");
    }

    @Test
    void aChaseEndsOnlyBeyondTheLeash() {
        Asking asking = Asking.first(TOPIC, "state=CHASE distances=100", Level.WORK_OUT);

        assertThat(asking.answer()).isEqualTo("9");
        assertThat(asking.painted()).doesNotContain("9");
        assertThat(asking.judge(new Reply.Typed(5))).contains("wrong threshold");
        assertThat(asking.judge(new Reply.Typed(8))).contains("really hold");
    }

    @Test
    void theBandIsFoundWithoutBeingShown() {
        Asking asking = Asking.first(TOPIC, "distances=300", Level.REASON);

        assertThat(asking.painted()).doesNotContain("keeps on");
        assertThat(asking.judge(new Reply.Placed(new Vec(160, 0)))).contains("start to chase");
        assertThat(asking.judge(new Reply.Placed(new Vec(220, 0)))).isEqualTo("right");
        assertThat(asking.judge(new Reply.Placed(new Vec(225, 0)))).contains("give up");
    }

    @Test
    void everyStateLeadsToAChaseOnlyBetweenTheInnerThresholds() {
        Asking asking = Asking.first(TOPIC, "state=CHASE distances=10", Level.REASON);

        assertThat(asking.judge(new Reply.Placed(new Vec(40, 0)))).contains("would be in ATTACK");
        assertThat(asking.judge(new Reply.Placed(new Vec(160, 0)))).isEqualTo("right");
        assertThat(asking.judge(new Reply.Placed(new Vec(190, 0)))).contains("would be in PATROL");
    }

    @Test
    void hoveringFlickersOnlyWithOneThreshold() {
        Setup hovering = TOPIC.read("distances=170,150");

        assertThat(Stream.of(hovering, hovering.with(StatesSettings.ONE_THRESHOLD, true))
                        .map(setup -> Asking.all(TOPIC, setup, Level.REASON)
                                .findFirst()
                                .orElseThrow()
                                .answer()))
                .containsExactly("B: It settles in CHASE", "C: It keeps switching");
    }

    @Test
    void problemsSeldomAskTheSame() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> TOPIC.problem(new Dice(seed)))
                        .flatMap(problem ->
                                Asking.all(TOPIC, problem, Level.READ).limit(1))
                        .map(Asking::prompt)
                        .distinct())
                .hasSizeGreaterThan(16);
    }

    @Test
    void japaneseNamesTheStatesAndSaysWhichPartOfAGuardFailed() {
        Run run = TOPIC.run(TOPIC.read("sees=false distances=250,100"));

        assertThat(Language.JA.say(TOPIC.narrate(run.step(1)))).isEqualTo("250 px は 160 px より遠いので、「巡回」のままです。");
        assertThat(Language.JA.say(TOPIC.narrate(run.step(3)))).contains("見えていないので");
        assertThat(Console.run("play room --lang ja --ticks 2 enemy=208,176 player=240,176")
                        .out())
                .contains("敵の状態が「追跡」になりました");
    }
}
