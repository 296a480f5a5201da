package glassroom.contract;

import glassroom.lesson.Call;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.picture.Picture;
import glassroom.playback.Benches;
import glassroom.playback.recording.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The pictures that a learner meets in a topic or a game, each with a name that says how to get there. */
final class LessonPictures {
    private static final int PROBLEMS = 3;
    private static final int FOLLOWED_CALLS = 5;
    private static final int LONGEST_WHOLE_RUN = 100;
    private static final int SAMPLED_STEPS = 12;
    private static final int TICKS_BETWEEN_FRAMES = 2 * Game.TICKS_PER_SECOND;

    private LessonPictures() {}

    record Shown(String name, Picture picture, boolean asks) {
        Shown(String name, Picture picture) {
            this(name, picture, false);
        }
    }

    static List<Shown> of(Topic<?, ?> topic) {
        List<Shown> shown = new ArrayList<>();
        setups(topic).forEach((name, setup) -> {
            Run run = topic.run(topic.complete(setup));
            steps(run).forEach(step -> shown.addAll(atStep(name + " step " + (step + 1), run, step)));
        });
        return shown;
    }

    /** Every picture that can be on show at a step. */
    private static List<Shown> atStep(String name, Run run, int step) {
        List<Shown> shown = new ArrayList<>();
        Picture picture = run.picture(step).apply(1);
        shown.add(new Shown(name, picture));
        for (Question question : run.questions(step)) {
            Attempt attempt = new Attempt(question);
            String asked = name + " " + question.level();
            shown.add(new Shown(asked, QuestionPicture.of(attempt, picture), true));
            shown.add(new Shown(asked + " answered", QuestionPicture.of(attempt.givingUp(), picture), true));
        }
        return shown;
    }

    static List<Shown> of(Game<?> game) {
        List<Shown> shown = new ArrayList<>();
        for (int seed = 0; seed < Players.SEEDS; seed++) {
            String name = "seed " + seed + " tick ";
            Players.play(game, Implementations.OURS, Setup.DEFAULTS, seed, frame -> {
                if (frame.tick() % TICKS_BETWEEN_FRAMES == 1) {
                    shown.add(new Shown(name + frame.tick(), frame.picture(frame.setup())));
                }
            });
        }
        for (Pitfall pitfall : game.pitfalls()) {
            Frame<?> first = Frame.first(game, Benches.huntSetup(game, pitfall).with(pitfall, true));
            shown.add(new Shown("pitfall " + pitfall.id(), first.picture(first.setup())));
        }
        return shown;
    }

    static Map<String, Setup> setups(Topic<?, ?> topic) {
        Map<String, Setup> setups = new LinkedHashMap<>();
        topic.examples().forEach(example -> setups.put(example.id(), example.setup(topic)));
        for (Pitfall pitfall : topic.pitfalls()) {
            setups.put(
                    "pitfall " + pitfall.id(),
                    topic.example(pitfall).setup(topic).with(pitfall, true));
        }
        IntStream.range(0, PROBLEMS).forEach(seed -> setups.put("problem " + seed, topic.problem(new Dice(seed))));
        List<Call<?, ?>> calls = List.copyOf(Players.shownCalls(topic, Implementations.OURS));
        evenly(calls.size(), FOLLOWED_CALLS)
                .forEach(i -> setups.put("call " + i, calls.get(i).setup()));
        return setups;
    }

    /** Every step of a short run. Of a long one, an even sample and the first step with each label. */
    static IntStream steps(Run run) {
        if (run.size() <= LONGEST_WHOLE_RUN) {
            return IntStream.range(0, run.size());
        }
        Set<String> seen = new HashSet<>();
        IntStream firsts = IntStream.range(0, run.size())
                .filter(step -> seen.add(run.step(step).label()));
        return IntStream.concat(firsts, evenly(run.size(), SAMPLED_STEPS))
                .sorted()
                .distinct();
    }

    private static IntStream evenly(int size, int count) {
        return IntStream.range(0, Math.min(size, count))
                .map(i -> size <= count ? i : (int) (i * (size - 1L) / (count - 1)));
    }
}
