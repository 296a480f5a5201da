package glassroom.playback.stepping;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Listing;
import glassroom.trace.Listing.Place;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BreakpointsTest {
    private final Topic<?, ?> topic = Chapters.topic("rotate");
    /** A piece at the right wall, which fits once it is kicked. */
    private final Setup setup = topic.complete(topic.read("piece=L state=3 at=8,11"));

    private final Listing listing = topic.listing(setup);
    private final Run run = topic.run(setup);
    private final Breakpoints breakpoints = new Breakpoints();

    @Test
    void aLineOfAHelperThatNeverRanDoesNotStop() {
        set("// The floor.");
        assertThat(breakpoints.search(Optional.of(listing)).next(run, -1, 1)).isEmpty();
        assertThat(breakpoints.search(Optional.of(listing)).next(run, run.size(), -1))
                .isEmpty();
    }

    @Test
    void aStopNamesOnlyTheBreakpointsWhoseLinesRan() {
        set("// The floor.");
        Place wall = set("// A wall.");
        Breakpoints.Search search = breakpoints.search(Optional.of(listing));
        int step = search.next(run, -1, 1).orElseThrow();
        assertThat(run.step(step).values().flag("free")).isFalse();
        assertThat(breakpoints.foundAt(step)).containsExactly(wall);
        assertThat(breakpoints.foundAt(step + 1)).isEmpty();
        assertThat(search.next(run, step, -1)).isEmpty();
        assertThat(search.next(run, step + 1, -1)).hasValue(step);
    }

    private Place set(String ending) {
        Place place = listing.lines().stream()
                .filter(line -> line.text().endsWith(ending))
                .findFirst()
                .orElseThrow()
                .place();
        breakpoints.set(place, true);
        return place;
    }
}
