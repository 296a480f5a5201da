package glassroom.classroom;

import glassroom.playback.Workbench;
import glassroom.playback.stepping.Observer;
import glassroom.text.Text;
import java.util.Set;
import java.util.stream.IntStream;

/** Leads a learner through a tour, and checks each stop's task. */
public final class TourGuide implements Activity {
    private final Tour tour;
    private final Set<String> progress;
    private final Observer observer;
    private int index;
    private int stagesPassed;
    private TaskFacts facts;

    /**
     * Starts at the first stop that is not done yet.
     *
     * @param progress the keys of the stops that are done, which this adds to
     */
    public TourGuide(Tour tour, Set<String> progress, Observer observer) {
        this.tour = tour;
        this.progress = progress;
        this.observer = observer;
        index = IntStream.range(0, count())
                .filter(stop -> !wasDone(stop))
                .findFirst()
                .orElse(0);
        facts = new TaskFacts(stop().stage(tour.chapter(), observer));
    }

    @Override
    public Workbench bench() {
        return facts.bench();
    }

    public int index() {
        return index;
    }

    public int count() {
        return tour.stops().size();
    }

    public Text title() {
        return Text.of(tour.key(stop()) + ".title");
    }

    public Text idea() {
        return Text.of(tour.key(stop()));
    }

    public Text task() {
        return Text.of(tour.key(stop()) + ".task");
    }

    /** Whether this stop's task has been met since the stop was set up. */
    public boolean isMet() {
        return stagesPassed == stop().task().size();
    }

    /** Whether a stop's task was ever met. */
    public boolean wasDone(int stop) {
        return progress.contains(tour.key(tour.stops().get(stop)));
    }

    /** Sets a stop's scene afresh. */
    public void goTo(int stop) {
        index = stop;
        stagesPassed = 0;
        facts = new TaskFacts(stop().stage(tour.chapter(), observer));
        observer.changed();
    }

    @Override
    public void observe() {
        if (!isMet()
                && stop().task().get(stagesPassed).stream()
                        .map(Condition::parse)
                        .allMatch(condition -> condition.holds(facts))) {
            stagesPassed++;
            facts.beginStage();
            if (isMet()) {
                progress.add(tour.key(stop()));
            }
            observer.changed();
        }
    }

    private TourStop stop() {
        return tour.stops().get(index);
    }
}
