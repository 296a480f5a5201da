package glassroom.playback.stepping;

import glassroom.lesson.Run;
import glassroom.trace.Listing;
import glassroom.trace.Listing.Place;
import glassroom.trace.Listing.Stop;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** The lines at which playing and jumping stop, and the search for the next step at which one of them ran. */
final class Breakpoints {
    private static final int NONE = -1;

    private final Set<Place> places = new LinkedHashSet<>();
    /** Set by the search, which runs in the background. */
    private volatile int found = NONE;

    /** Looks from the step beside {@code from} on, in a direction of 1 or -1. */
    interface Search {
        OptionalInt next(Run run, int from, int direction);
    }

    Set<Place> places() {
        return Set.copyOf(places);
    }

    void set(Place place, boolean on) {
        if (on) {
            places.add(place);
        } else {
            places.remove(place);
            forgetFound();
        }
    }

    void clear() {
        places.clear();
    }

    /** Whether the latest search ended at this step. */
    boolean isFound(int step) {
        return step == found;
    }

    void forgetFound() {
        found = NONE;
    }

    /** For the breakpoints as they are now. */
    Search search(Optional<Listing> listing) {
        Set<Stop> stops = listing.map(shown -> shown.stopsAt(places)).orElse(Set.of());
        Set<String> labels = stops.stream().map(Stop::label).collect(Collectors.toCollection(LinkedHashSet::new));
        return (run, from, direction) -> {
            OptionalInt step = labels.isEmpty() ? OptionalInt.empty() : run.find(labels, from, direction);
            while (step.isPresent() && !stopsAt(stops, run, step.getAsInt())) {
                step = run.find(labels, step.getAsInt(), direction);
            }
            found = step.orElse(NONE);
            return step;
        };
    }

    private static boolean stopsAt(Set<Stop> stops, Run run, int step) {
        if (stops.stream().allMatch(stop -> stop.unlessNext().isEmpty())) {
            return true;
        }
        String label = run.step(step).label();
        String next = step + 1 < run.size() ? run.step(step + 1).label() : "";
        return stops.stream()
                .anyMatch(
                        stop -> stop.label().equals(label) && !stop.unlessNext().contains(next));
    }
}
