package glassroom.lesson;

import glassroom.lesson.code.Budget;
import glassroom.lesson.code.Fault;
import glassroom.lesson.code.Outcome;
import glassroom.lesson.code.Program;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one door to taught code. It picks the implementation, switches on the pitfalls, and records for each topic the call
 * that its diagram follows. All the calls of a learner's code that go through it share one budget. One thread uses it at a time.
 */
public final class Calls {
    private final Implementations implementations;
    private final Setup setup;
    private final Probe probe;
    private final Budget budget = new Budget();
    private List<Call<?, ?>> shown;
    private @Nullable Event fault;
    private boolean hasBegunAgain;

    /** The setup says which pitfalls are on, and the list holds the calls that were shown before. */
    public Calls(Implementations implementations, Setup setup, List<Call<?, ?>> shown) {
        this.implementations = implementations;
        this.setup = setup;
        this.shown = shown;
        probe = setup.silentProbe();
    }

    /** For our code, under a setup's pitfalls. */
    public static Calls under(Setup setup) {
        return new Calls(Implementations.OURS, setup, List.of());
    }

    /** The same code with a budget of its own, for a part of a picture that asks often and may be drawn again and again. */
    public Calls apart(long units) {
        Calls apart = new Calls(implementations, setup, List.of());
        apart.budget.leave(units);
        return apart;
    }

    /** Whether a learner's code has used up the budget, so that some of these calls got no answer. */
    public boolean isSpent() {
        return budget.left() == 0;
    }

    /** Runs a topic's code, and records the call as the one that its diagram follows. */
    public <I, O> O run(Topic<I, O> topic, I input) {
        return show(make(topic, input)).output();
    }

    /** Runs a topic's code and returns the call, to explain an event or to {@link #show} later. It records nothing. */
    public <I, O> Call<I, O> make(Topic<I, O> topic, I input) {
        return new Call<>(topic, input, answer(topic, input), Setup.DEFAULTS.takingPitfalls(topic.pitfalls(), setup));
    }

    /** Makes an earlier call again, under the pitfalls of its context, for a game that has not kept its output. */
    public <I, O> Call<I, O> remake(Topic<I, O> topic, I input, Setup context) {
        Setup pitfalls = Setup.DEFAULTS.takingPitfalls(topic.pitfalls(), context);
        return new Call<>(topic, input, answer(topic, input, context.silentProbe()), pitfalls);
    }

    /** Runs a topic's code and keeps nothing, for one of many calls. */
    public <I, O> O answer(Topic<I, O> topic, I input) {
        return answer(topic, input, probe);
    }

    /** Runs a topic's code for a listener, which hears each step. */
    public <I, O> O answer(Topic<I, O> topic, I input, Consumer<Step> listener) {
        return answer(topic, input, Probe.reporting(setup.pitfalls(), listener));
    }

    private <I, O> O answer(Topic<I, O> topic, I input, Probe heard) {
        Algorithm<I, O> algorithm = implementations.of(topic);
        if (!(algorithm instanceof Program<I, O> program)) {
            return algorithm.run(input, heard);
        }
        // A listener here expects our labels, so it hears nothing of a learner's lines.
        Outcome<O> outcome = program.answer(input, budget, null);
        Fault met = outcome.fault();
        if (fault == null && met != null && met.pausesTheGame()) {
            Why why = new Call<>(topic, input, outcome.value(), Setup.DEFAULTS).why();
            Values facts = Values.of("fault", met.text())
                    .and("topic", topic.id())
                    .and("name", topic.text("name"))
                    .and("version", program.hashCode())
                    .and("kind", Names.of(met.kind()))
                    .and("line", met.line());
            fault = new Event(Event.FAULT, facts, Role.BAD, why);
        }
        return outcome.value();
    }

    /** The first of these calls at which a learner's code was stopped, or threw. */
    public Optional<Event> fault() {
        return Optional.ofNullable(fault);
    }

    /** Whether other code than ours runs for a topic. */
    public boolean isReplaced(Topic<?, ?> topic) {
        return implementations.replaced().containsKey(topic);
    }

    /** The learner's code that runs for a topic, for a game that keeps an answer and must know when to ask again. */
    public <I, O> Optional<Program<I, O>> program(Topic<I, O> topic) {
        return implementations.program(topic);
    }

    /** Makes a call the one that its topic's diagram follows, until another is shown. */
    public <I, O> Call<I, O> show(Call<I, O> call) {
        List<Call<?, ?>> next = new ArrayList<>(shown.size() + 1);
        for (int i = 0; i < shown.size(); i++) {
            if (!shown.get(i).topic().equals(call.topic())) {
                next.add(shown.get(i));
            }
        }
        next.add(call);
        shown = Collections.unmodifiableList(next);
        return call;
    }

    /** For a game that begins again by itself, so that no diagram goes on showing the old one. */
    public void beginAgain() {
        shown = List.of();
        hasBegunAgain = true;
    }

    /** Whether the game has begun again by itself during these calls. */
    public boolean hasBegunAgain() {
        return hasBegunAgain;
    }

    /** The latest call that was shown of each topic. */
    public List<Call<?, ?>> shown() {
        return shown;
    }

    /** The right answer: that of our code with no pitfall. Where the answer in use may differ, this is its ghost. */
    public static <I, O> O reference(Topic<I, O> topic, I input) {
        return topic.algorithm().run(input, Probe.SILENT);
    }

    /** Whether a topic runs our code with no pitfall, so that it needs no ghost. */
    public boolean isReference(Topic<?, ?> topic) {
        return !isReplaced(topic)
                && (setup.pitfalls().isEmpty() || topic.pitfalls().stream().noneMatch(setup::isOn));
    }
}
