package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.Lesson;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.playback.stepping.StepIndex;
import glassroom.text.BadInput;
import glassroom.text.Language;
import glassroom.trace.Listing;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every topic must do for the window, the command line and the exports to work with it unchanged. */
class TopicContractTest {

    private static final int SAMPLED_STEPS = 25;

    /** Every topic, or those that {@code -Donly=mask,turn} names. */
    static Stream<Named<Topic<?, ?>>> topics() {
        String only = System.getProperty("only", "");
        return Chapters.topics().stream()
                .filter(topic -> only.isEmpty() || List.of(only.split(",", -1)).contains(topic.id()))
                .map(topic -> Named.of(topic.id(), topic));
    }

    @ParameterizedTest
    @MethodSource("topics")
    void everyLabelHasALineAndASentenceAndFires(Topic<?, ?> topic) {
        Set<String> unfired = new HashSet<>();
        Set<String> fired = new HashSet<>();
        for (Setup setup : setups(topic)) {
            Listing listing = topic.listing(setup);
            unfired.addAll(listing.spans().keySet());
            for (Step step : streamed(topic, setup)) {
                assertThat(listing.spans()).containsKey(step.label());
                if (fired.add(step.label())) {
                    Stream.of(Language.values())
                            .forEach(language -> assertThat(language.say(topic.narrate(step)))
                                    .isNotBlank());
                }
            }
        }
        unfired.removeAll(fired);
        assertThat(unfired).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("topics")
    void aPitfallAndNothingElseMarksALine(Topic<?, ?> topic) {
        for (Setup setup : setups(topic)) {
            List<Listing.Line> lines = topic.listing(setup).lines();
            assertThat(lines.stream().anyMatch(line -> line.mark() != Listing.Mark.SOUND))
                    .as("a marked line under %s", setup.pitfalls())
                    .isEqualTo(!setup.pitfalls().isEmpty());
        }
    }

    @ParameterizedTest
    @MethodSource("topics")
    void silentStreamedAndSoughtRunsAgree(Topic<?, ?> topic) {
        for (Setup setup : setups(topic)) {
            List<Step> steps = new ArrayList<>();
            assertThat(topic.result(setup, Probe.reporting(setup.pitfalls(), steps::add)))
                    .isEqualTo(topic.result(setup, setup.silentProbe()));
            Run run = topic.run(setup);
            assertThat(run.size()).isPositive().isEqualTo(steps.size());
            assertThat(run.strides()).isSorted();
            assertThat(StepIndex.of(run, false).step(Integer.MAX_VALUE)).isEqualTo(run.size() - 1);
            new Random(1)
                    .ints(SAMPLED_STEPS, 0, run.size())
                    .forEach(index -> assertThat(run.step(index)).isEqualTo(steps.get(index)));
        }
    }

    @ParameterizedTest
    @MethodSource("topics")
    void eachPitfallChangesItsExample(Topic<?, ?> topic) {
        assertThat(topic.examples()).hasSizeGreaterThanOrEqualTo(4);
        for (Pitfall pitfall : topic.pitfalls()) {
            Setup sound = topic.complete(topic.example(pitfall).setup(topic));
            Setup buggy = sound.with(pitfall, true);
            assertThat(topic.result(buggy, buggy.silentProbe()))
                    .as(pitfall.id())
                    .isNotEqualTo(topic.result(sound, Probe.SILENT));
        }
    }

    @ParameterizedTest
    @MethodSource("topics")
    void everyPictureIsFiniteWhileItMoves(Topic<?, ?> topic) {
        for (Setup setup : setups(topic)) {
            Run run = topic.run(setup);
            IntStream.range(0, SAMPLED_STEPS)
                    .map(i -> i * (run.size() - 1) / (SAMPLED_STEPS - 1))
                    .distinct()
                    .forEach(index -> StrictSurface.check(run.picture(index).apply(0.4)));
            Stream.of(Language.values())
                    .forEach(language -> assertThat(language.say(run.summary())).isNotBlank());
        }
    }

    @ParameterizedTest
    @MethodSource("topics")
    void noGestureOrSliderBreaksIt(Topic<?, ?> topic) {
        Monkey monkey = new Monkey(topic, new Random(2));
        for (Setup start : setups(topic)) {
            Setup setup = start;
            for (int i = 0; i < 20; i++) {
                Run run = topic.run(setup);
                int index = monkey.random().nextInt(run.size());
                Picture picture = run.picture(index).apply(1);
                StrictSurface.check(picture);
                String said = Language.EN.say(topic.narrate(run.step(index))) + Language.EN.say(run.summary());
                assertThat(setup.pitfalls().isEmpty() && said.contains("NaN"))
                        .as(said)
                        .isFalse();
                setup = topic.complete(topic.edit(setup, monkey.gesture(picture)));
                setup = i % 4 == 0 ? acceptedOr(topic, monkey.tweak(setup), setup) : setup;
            }
        }
    }

    /** Settings that do not fit together may be refused, as long as it is with a message. */
    static Setup acceptedOr(Lesson lesson, Setup wanted, Setup before) {
        try {
            return lesson.complete(wanted);
        } catch (BadInput refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return before;
        }
    }

    /** Every example, and every pitfall in its own. */
    static List<Setup> setups(Topic<?, ?> topic) {
        return Stream.concat(
                        topic.examples().stream().map(example -> example.setup(topic)),
                        topic.pitfalls().stream()
                                .map(pitfall ->
                                        topic.example(pitfall).setup(topic).with(pitfall, true)))
                .map(topic::complete)
                .toList();
    }

    private static List<Step> streamed(Topic<?, ?> topic, Setup setup) {
        List<Step> steps = new ArrayList<>();
        topic.result(setup, Probe.reporting(setup.pitfalls(), steps::add));
        return steps;
    }
}
