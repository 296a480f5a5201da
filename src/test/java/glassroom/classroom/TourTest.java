package glassroom.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.interaction.Caption;
import glassroom.lesson.Game;
import glassroom.playback.Benches;
import glassroom.playback.Workbench;
import glassroom.playback.stepping.StepView;
import glassroom.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Does every stop of every tour by the script in {@code tours/GAME.solution}. */
class TourTest {
    private static final int IDLE_TICKS = 30 * Game.TICKS_PER_SECOND;

    static Stream<Named<Tour>> tours() {
        return Chapters.ALL.stream()
                .filter(chapter ->
                        TourTest.class.getResource("/tours/" + chapter.game().id() + ".json") != null)
                .map(chapter -> Named.of(chapter.game().id(), Tour.of(chapter)));
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("tours")
    void eachTaskIsMetByDoingItAndNotBefore(Tour tour) throws IOException {
        Properties scripts = new Properties();
        try (InputStream file = TourTest.class.getResourceAsStream(
                "/tours/" + tour.chapter().game().id() + ".solution")) {
            scripts.load(file);
        }
        Set<String> progress = new HashSet<>();
        TourGuide guide = new TourGuide(tour, progress, Benches.OBSERVER);
        assertThat(tour.stops()).hasSizeBetween(5, 10);
        for (int index = 0; index < guide.count(); index++) {
            String id = tour.stops().get(index).id();
            guide.goTo(index);
            new Learner(guide).does("ticks " + IDLE_TICKS);
            assertThat(guide.isMet()).as("%s, by waiting", id).isFalse();

            guide.goTo(index);
            for (String command : scripts.getProperty(id).split(";", -1)) {
                assertThat(guide.isMet()).as("%s, before '%s'", id, command).isFalse();
                new Learner(guide).does(command.strip());
            }
            assertThat(guide.isMet()).as(id).isTrue();
            for (Language language : Language.values()) {
                assertThat(Stream.of(guide.title(), guide.idea(), guide.task()).map(language::say))
                        .doesNotContain("");
            }
            assertThat(new TourGuide(tour, progress, Benches.OBSERVER).index()).isEqualTo((index + 1) % guide.count());
        }
    }

    @ParameterizedTest
    @MethodSource("tours")
    void aStopThatSaysToStepOpensAtItsStartWithTheConclusionHidden(Tour tour) {
        TourGuide guide = new TourGuide(tour, new HashSet<>(), Benches.OBSERVER);
        for (int index = 0; index < guide.count(); index++) {
            guide.goTo(index);
            String task = Language.EN.say(guide.task());
            if (task.matches("(?i).*\\bstep (forward|through|to|on|until)\\b.*")) {
                new Learner(guide).does("ticks 60");
                StepView view = Benches.stepView(guide.bench());
                assertThat(view.index()).as(task).isZero();
                assertThat(view.isLast()).as(task).isFalse();
                assertThat(List.of(Caption.sentence(guide.bench().stepper()), Caption.aside(guide.bench())))
                        .as(task)
                        .contains(view.narration())
                        .doesNotContain(view.summary());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tours")
    void noStopDependsOnTheOrderOfExamples(Tour tour) {
        assertThat(tour.stops())
                .filteredOn(stop -> stop.diagram() == null && stop.example() == null)
                .filteredOn(stop -> {
                    Workbench bench = stop.stage(tour.chapter(), Benches.OBSERVER);
                    Benches.play(bench, 1);
                    return bench.playback()
                            .frame()
                            .shown(bench.topicState().topic())
                            .isEmpty();
                })
                .extracting(TourStop::id)
                .as("stops that have no call to follow yet, and name no diagram or example")
                .isEmpty();
    }
}
