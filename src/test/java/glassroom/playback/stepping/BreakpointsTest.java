package glassroom.playback.stepping;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.trace.Listing;
import glassroom.trace.Listing.Place;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BreakpointsTest {
    private static final Place GUARDED = new Place("Taught.java", 1, 0);

    @Test
    void aStepIsPassedWhenTheNextShowsThatTheLineDidNotRun() {
        Topic<?, ?> topic = Chapters.topic("path");
        Run run = topic.run(topic.complete(topic.examples().get(0).setup(topic)));
        List<String> labels = IntStream.range(0, run.size())
                .mapToObj(run::step)
                .map(Step::label)
                .toList();
        Stop lastTake = new Stop("take", Set.of(labels.get(labels.indexOf("take") + 1)));
        Listing listing = new Listing(List.of(), Map.of(), Map.of(GUARDED, Set.of(lastTake)));
        Breakpoints breakpoints = new Breakpoints();
        breakpoints.set(GUARDED, true);

        assertThat(breakpoints.search(Optional.of(listing)).next(run, -1, 1)).hasValue(labels.lastIndexOf("take"));
        assertThat(breakpoints.isFound(labels.lastIndexOf("take"))).isTrue();
        assertThat(breakpoints.search(Optional.of(listing)).next(run, labels.lastIndexOf("take"), -1))
                .isEmpty();
    }
}
