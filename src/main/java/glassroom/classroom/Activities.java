package glassroom.classroom;

import glassroom.lesson.Chapter;
import glassroom.math.Dice;
import glassroom.playback.stepping.Observer;
import java.util.Optional;
import java.util.Set;

/** The tour or the bug hunt that is on, if one is, and the dice for whatever is set next. */
public final class Activities {
    private final Set<String> doneStops;
    private final Observer observer;
    private final HuntTally tally = new HuntTally();
    private Optional<Activity> current = Optional.empty();
    private Dice dice;

    /** Tours add the keys of the stops that are done to the given set. */
    public Activities(Set<String> doneStops, Dice dice, Observer observer) {
        this.doneStops = doneStops;
        this.dice = dice;
        this.observer = observer;
    }

    public Optional<Activity> current() {
        return current;
    }

    public void takeTour(Chapter chapter) {
        current = Optional.of(new TourGuide(Tour.of(chapter), doneStops, observer));
    }

    /** Another hunt in the same chapter keeps to the same topics. */
    public void huntBug(Chapter chapter) {
        huntBug(hunt().map(BugHunt::scope)
                .filter(scope -> scope.chapter().equals(chapter))
                .orElse(HuntScope.whole(chapter)));
    }

    public void huntBug(HuntScope scope) {
        current = Optional.of(new BugHunt(scope, tally, freshDice(), observer));
    }

    public void end() {
        current = Optional.empty();
    }

    /** Whether a bug is hidden and the hunt for it is not over. */
    public boolean isHunting() {
        return hunt().filter(hunt -> !hunt.isOver()).isPresent();
    }

    private Optional<BugHunt> hunt() {
        return current.filter(BugHunt.class::isInstance).map(BugHunt.class::cast);
    }

    public Dice freshDice() {
        dice = dice.next();
        return dice;
    }
}
