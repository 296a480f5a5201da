package glassroom.playback;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.chapters.rain.mask.MaskInput;
import glassroom.chapters.rain.mask.MaskOutput;
import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.code.Fault;
import glassroom.lesson.code.Program;
import glassroom.lesson.code.Starters;
import glassroom.lesson.settings.Setup;
import glassroom.text.Language;
import glassroom.text.Text;
import glassroom.trace.Listing;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A learner's code in a workbench: what runs at each tick, and what the stepper shows of it. */
class OwnCodeTest {
    private static final MaskTopic MASK = MaskTopic.TOPIC;

    @Test
    void theStepperWalksTheLearnersLinesWithTheirVariables() {
        Program<MaskInput, MaskOutput> program = new Program<>(MASK, """
                class Mine {
                    static int turned(int mask, int turns) {
                        List<Integer> seen = new ArrayList<>();
                        for (int i = 0; i < 2; i++) {
                            seen.add(mask + i);
                        }
                        return seen.size();
                    }
                }
                """);
        Run run = Implementations.OURS.with(program).run(MASK, MASK.complete(Setup.DEFAULTS));

        assertThat(IntStream.range(0, run.size()).mapToObj(index -> Language.EN.say(MASK.sentence(run.step(index)))))
                .containsExactly(
                        "turned is called.",
                        "Line 3 sets seen = [].",
                        "Line 4 sets i = 0.",
                        "Line 5 has run.",
                        "Line 4 sets i = 1.",
                        "Line 5 has run.",
                        "Line 4 sets i = 2.",
                        "turned returns 2.");
        assertThat(Language.EN.say(run.step(5).values().get("seen", Text.class)))
                .isEqualTo("[6, 7]");
        assertThat(run.stepsAt(new Listing.Stop("mask", 5, false)).stream()).containsExactly(3, 5);
    }

    @Test
    void anEndlessLoopEndsOnItsLine() {
        Program<MaskInput, MaskOutput> program = new Program<>(MASK, """
                class Mine {
                    static int turned(int mask, int turns) {
                        while (true) { mask++; }
                    }
                }
                """);
        Run run = Implementations.OURS.with(program).run(MASK, MASK.complete(Setup.DEFAULTS));

        assertThat(run.fault().orElseThrow().kind()).isEqualTo(Fault.Kind.LIMIT);
        assertThat(run.step(run.size() - 1).label()).isEqualTo(Program.label(3));
    }

    @Test
    void compilingIsNoStepToUndo() {
        Workbench rain = new Workbench(Chapters.of(MaskTopic.TOPIC), Setup.DEFAULTS, Benches.OBSERVER, Owner.NOBODY);
        String ours = new Starters(MaskTopic.TOPIC.exercise(), Language.EN).ours();
        rain.code().start(MaskTopic.TOPIC, ours, null);
        rain.letGo();
        rain.code().compiled(new Program<>(MaskTopic.TOPIC, ours));
        rain.undo();
        assertThat(rain.code().drafts()).isEmpty();
    }
}
