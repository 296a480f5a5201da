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

    public void huntBug(Chapter chapter) {
        current = Optional.of(new BugHunt(chapter, freshDice(), observer));
    }

    public void end() {
        current = Optional.empty();
    }

    /** Whether a bug is hidden and has not been named yet. */
    public boolean isHunting() {
        return current.filter(activity -> activity instanceof BugHunt hunt && !hunt.isSolved())
                .isPresent();
    }

    public Dice freshDice() {
        dice = dice.next();
        return dice;
    }
}
