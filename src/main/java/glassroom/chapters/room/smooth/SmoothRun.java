package glassroom.chapters.room.smooth;

import glassroom.algo.room.StringPulling;
import glassroom.algo.room.StringPulling.Label;
import glassroom.lesson.Algorithm;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.LineTrace;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * A run that keeps only where each waypoint's steps end and whether it stayed, since a large map has millions of steps.
 * A step's values come from running the code again on the three points that it is about.
 */
final class SmoothRun implements Run {
    private final Setup setup;
    private final SmoothInput input;
    private final SmoothEnding ending;
    private final LineTrace lines;
    private final BitSet kept = new BitSet();

    /** The last step of each waypoint, and then the step that ends the run. */
    private final int[] strides;

    private int size;
    private int waypointsMet;

    SmoothRun(Setup setup, Implementations implementations) {
        this.setup = setup;
        input = SmoothInput.of(setup);
        Algorithm<SmoothInput, List<Vec>> code = SmoothTopic.TOPIC.algorithm();
        lines = new LineTrace(setup.pitfalls(), probe -> code.run(input, probe));
        Calls calls = new Calls(implementations, setup, List.of());
        boolean isOurs = !calls.isReplaced(SmoothTopic.TOPIC);
        strides = new int[isOurs ? input.path().size() + 1 : 0];
        List<Vec> output = isOurs
                ? code.run(input, Probe.labelling(setup.pitfalls(), this::count))
                : calls.answer(SmoothTopic.TOPIC, input);
        ending = calls.isReference(SmoothTopic.TOPIC)
                ? SmoothEnding.right(input, output)
                : SmoothEnding.of(input, output);
    }

    private void count(Enum<?> label) {
        if (label != Label.TEST && label != Label.KEEP) {
            waypointsMet++;
        }
        kept.set(waypointsMet - 1, label == Label.END || label == Label.KEEP);
        strides[waypointsMet - 1] = size++;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int[] strides() {
        return strides;
    }

    @Override
    public Step step(int index) {
        List<Vec> path = input.path();
        int at = waypointAt(index);
        if (at == path.size()) {
            return steps(List.of()).get(0);
        } else if (at == 0 || at == path.size() - 1) {
            return steps(List.of(path.get(at))).get(0);
        }
        Shortcut tried = shortcut(at);
        return steps(List.of(tried.from(), tried.point(), tried.to())).get(index - strides[at - 1]);
    }

    private List<Step> steps(List<Vec> points) {
        List<Step> steps = new ArrayList<>();
        StringPulling.smooth(
                points, input.radius(), input.walls(), input.cellSize(), Probe.reporting(setup.pitfalls(), steps::add));
        return steps;
    }

    private int waypointAt(int step) {
        int found = Arrays.binarySearch(strides, step);
        return found < 0 ? -found - 1 : found;
    }

    private Shortcut shortcut(int at) {
        List<Vec> path = input.path();
        return new Shortcut(path.get(kept.previousSetBit(at - 1)), path.get(at), path.get(at + 1), !kept.get(at));
    }

    @Override
    public DoubleFunction<Picture> picture(int index) {
        if (index == size - 1) {
            Picture picture = ending.picture(setup.get(Game.GHOSTS));
            return progress -> picture;
        }
        SmoothDiagram diagram = diagram(waypointAt(index));
        Step step = step(index);
        if (step.is(Label.END)) {
            return progress -> diagram.end(ending.output());
        }
        Shortcut tried = shortcut(diagram.at());
        if (step.is(Label.LINE)) {
            return progress -> diagram.line(tried, progress);
        }
        return progress -> step.is(Label.TEST) ? diagram.test(tried, progress) : diagram.keep(tried);
    }

    private SmoothDiagram diagram(int at) {
        List<Vec> before = ending.output().subList(0, kept.get(0, at).cardinality());
        return new SmoothDiagram(input, at, before, setup.isOn(SmoothSettings.THIN_RAY));
    }

    @Override
    public Text summary() {
        return ending.summary();
    }

    @Override
    public BitSet stepsAt(Stop stop) {
        return size == 0 ? new BitSet() : lines.stepsAt(stop);
    }

    /** Under the pitfall, the picture of a body would lead to another answer than the code's. */
    @Override
    public List<Question> questions(int index) {
        if (size == 0 || setup.isOn(SmoothSettings.THIN_RAY)) {
            return List.of();
        }
        SmoothQuestions questions = new SmoothQuestions(input);
        if (index == size - 1) {
            return questions.onLines(ending.output());
        }
        int at = waypointAt(index);
        boolean isAtLine = at > 0 && at < input.path().size() - 1 && index == strides[at - 1] + 1;
        // Most waypoints are dropped, so only some are asked about, where the line is about to be blocked.
        return isAtLine && (kept.get(at) || (kept.get(at + 1) && at % 2 == 0))
                ? questions.verdict(shortcut(at), () -> diagram(at).asking(shortcut(at))).stream()
                        .toList()
                : List.of();
    }
}
