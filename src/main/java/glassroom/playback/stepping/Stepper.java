package glassroom.playback.stepping;

import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Listing;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** The cursor in a topic's run: it steps, plays and stops at breakpoints. */
public final class Stepper {
    private static final RunWorker.Move STAY = (run, from) -> from;

    private final RunWorker worker;
    private final Clock clock = new Clock();
    private final Breakpoints breakpoints = new Breakpoints();
    private Topic<?, ?> topic;
    private Setup setup;
    private boolean untouched = true;
    private boolean byLine;
    private boolean playing;
    private boolean predicting;
    private Optional<Question.Answer> answer = Optional.empty();
    private double stepsPerSecond = 2;
    private int owedSteps;
    private int playedFrom;

    public Stepper(Topic<?, ?> topic, Setup setup, Observer observer) {
        this.worker = new RunWorker(observer);
        this.topic = topic;
        this.setup = setup;
        request(STAY);
    }

    /** The newest step view that is ready. */
    public Optional<StepView> stepView() {
        return Optional.ofNullable(worker.stepView());
    }

    /** Gives the background a moment to catch up, so that small runs show in the very frame that asked for them. */
    public void await(Duration patience) {
        worker.await(patience);
    }

    public boolean isBusy() {
        return worker.isBusy();
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Whether it shows a run's end that nobody has stepped to. A step forward then starts at the beginning. */
    public boolean isUntouched() {
        return untouched && (isBusy() || stepView().map(StepView::isLast).orElse(true));
    }

    /** The step that the cursor was moved to, if it was. */
    public OptionalInt step() {
        StepView stepView = worker.stepView();
        return isUntouched() || stepView == null ? OptionalInt.empty() : OptionalInt.of(stepView.index());
    }

    public boolean isPredicting() {
        return predicting;
    }

    /** What the learner is being asked. */
    public Optional<Question> question() {
        return stepView().filter(stepView -> predicting && !isUntouched()).flatMap(StepView::question);
    }

    /** The learner's last answer, until they move on. */
    public Optional<Question.Answer> answer() {
        return answer;
    }

    /** While predicting, the cursor never passes a question. It starts at the run's first. */
    public void setPredicting(boolean on) {
        predicting = on;
        answer = Optional.empty();
        if (on) {
            move((run, from) -> nextQuestion(run, -1, run.size()));
        }
    }

    /** A right answer takes the step that was asked about. */
    public void answer(Question.Answer given) {
        if (given.right()) {
            stepView().ifPresent(asked -> seek(asked.index() + 1));
        }
        answer = Optional.of(given);
    }

    public boolean isByLine() {
        return byLine;
    }

    public double stepsPerSecond() {
        return stepsPerSecond;
    }

    /** The lines at which playing and jumping stop. */
    public Set<Listing.Place> breakpoints() {
        return breakpoints.places();
    }

    /** The breakpoints for which playing or jumping stopped here. */
    public Set<Listing.Place> stoppedAt() {
        return stepView().map(view -> breakpoints.foundAt(view.index())).orElse(Set.of());
    }

    public void setByLine(boolean lines) {
        byLine = lines;
    }

    public void setStepsPerSecond(double rate) {
        stepsPerSecond = rate;
    }

    public void setBreakpoint(Listing.Place place, boolean on) {
        breakpoints.set(place, on);
    }

    public void forward() {
        boolean lines = byLine;
        boolean restart = isUntouched();
        boolean asks = predicting;
        move((run, from) -> {
            int next = restart
                    ? StepIndex.of(run, lines).step(0)
                    : StepIndex.of(run, lines).moved(from, 1);
            return asks ? nextQuestion(run, restart ? -1 : from, next) : next;
        });
    }

    public void back() {
        boolean lines = byLine;
        move((run, from) -> from <= StepIndex.of(run, lines).step(0)
                ? 0
                : StepIndex.of(run, lines).moved(from, -1));
    }

    /** To the next breakpoint in a direction of 1 or -1, or else to that end of the run. */
    public void jump(int direction) {
        Breakpoints.Search search = breakpointSearch();
        boolean fromTheStart = isUntouched() && direction > 0;
        move((run, from) ->
                search.next(run, fromTheStart ? -1 : from, direction).orElse(direction < 0 ? 0 : run.size()));
    }

    public void seek(int step) {
        move((run, from) -> step);
    }

    public void setPlaying(boolean on) {
        if (on && stepView().map(StepView::isLast).orElse(true)) {
            seek(0);
        }
        playing = on;
        playedFrom = stepView().map(StepView::index).orElse(-1);
        owedSteps = 0;
    }

    public void seek(Gesture gesture) {
        move(toward(gesture));
    }

    /** After an edit, goes to the step that the same gesture asks for, if it asks for one. */
    public void alsoSeek(Gesture gesture) {
        request(toward(gesture));
    }

    private static RunWorker.Move toward(Gesture gesture) {
        return (run, from) -> run.seek(gesture, from).orElse(from);
    }

    /** Shows a run at its end. */
    public void show(Topic<?, ?> newTopic, Setup newSetup) {
        load(newTopic, newSetup);
        move((run, from) -> run.size());
        untouched = true;
    }

    /** Shows a run at the step that decided a call. */
    public void show(Why why, Setup newSetup) {
        load(why.topic(), newSetup);
        move((run, from) -> why.decidingStep(run));
    }

    /** Runs the topic again after an edit. The cursor keeps its step, or stays at the end. */
    public void rerun(Setup newSetup) {
        setup = newSetup;
        breakpoints.forgetFound();
        answer = Optional.empty();
        request(STAY);
    }

    public void advance(double seconds) {
        if (!playing) {
            return;
        }
        owedSteps = (int) Math.min(owedSteps + clock.beats(seconds, stepsPerSecond), stepsPerSecond + 1);
        StepView stepView = worker.stepView();
        if (stepView == null || worker.isBusy()) {
            return;
        }
        boolean arrived = stepView.index() != playedFrom;
        if (stepView.isLast()
                || (arrived && (!stoppedAt().isEmpty() || question().isPresent()))) {
            playing = false;
        } else if (owedSteps > 0) {
            Breakpoints.Search search = breakpointSearch();
            int next = (byLine ? stepView.lines() : stepView.ideas()).moved(stepView.index(), owedSteps);
            boolean asks = predicting;
            request((run, from) -> Math.min(
                    asks ? nextQuestion(run, from, next) : next,
                    search.next(run, from, 1).orElse(next)));
            playedFrom = stepView.index();
            owedSteps = 0;
        }
    }

    /** The first step after {@code from} that has a question, or else {@code limit}. */
    private static int nextQuestion(Run run, int from, int limit) {
        return IntStream.range(from + 1, limit)
                .filter(index -> run.question(index).isPresent())
                .findFirst()
                .orElse(limit);
    }

    private Breakpoints.Search breakpointSearch() {
        return breakpoints.search(stepView().map(StepView::listing));
    }

    private void load(Topic<?, ?> newTopic, Setup newSetup) {
        if (!newTopic.equals(topic)) {
            breakpoints.clear();
        }
        breakpoints.forgetFound();
        topic = newTopic;
        setup = newSetup;
    }

    private void move(RunWorker.Move move) {
        playing = false;
        untouched = false;
        answer = Optional.empty();
        request(move);
    }

    private void request(RunWorker.Move move) {
        worker.request(topic, setup, move);
    }
}
