package glassroom.playback.stepping;

import glassroom.lesson.Run;
import glassroom.trace.Listing;
import glassroom.trace.Listing.Place;
import glassroom.trace.Listing.Stop;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The lines at which playing and jumping stop, and the search for the next step at which one of them ran. */
final class Breakpoints {
    /** A step, and the breakpoints that stop at it. */
    private record Found(int step, Set<Place> places) {}

    private static final Found NONE = new Found(-1, Set.of());

    private final Set<Place> places = new LinkedHashSet<>();
    /** Set by the search, which runs in the background. */
    private volatile Found found = NONE;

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

    /** The breakpoints at which the latest search ended, if it ended at this step. */
    Set<Place> foundAt(int step) {
        Found latest = found;
        return step == latest.step ? latest.places : Set.of();
    }

    void forgetFound() {
        found = NONE;
    }

    /** For the breakpoints as they are now. */
    Search search(Optional<Listing> listing) {
        Map<Place, Stop> stops = new LinkedHashMap<>(listing.map(Listing::stops).orElse(Map.of()));
        stops.keySet().retainAll(places);
        return (run, from, direction) -> {
            Found nearest = nearest(stops, run, from, direction);
            found = nearest;
            return nearest.places.isEmpty() ? OptionalInt.empty() : OptionalInt.of(nearest.step);
        };
    }

    private static Found nearest(Map<Place, Stop> stops, Run run, int from, int direction) {
        Map<Place, BitSet> steps = new LinkedHashMap<>();
        stops.forEach((place, stop) -> steps.put(place, run.stepsAt(stop)));
        BitSet any = new BitSet();
        steps.values().forEach(any::or);
        int step = direction > 0 ? any.nextSetBit(from + 1) : any.previousSetBit(Math.max(from, 0) - 1);
        steps.values().removeIf(own -> step < 0 || !own.get(step));
        return new Found(step, Set.copyOf(steps.keySet()));
    }
}
