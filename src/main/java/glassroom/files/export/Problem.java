package glassroom.files.export;

import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.SeededRandom;
import glassroom.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One exercise on paper: a question, with the picture of its step. */
record Problem(Topic<?, ?> topic, Question question, Picture picture) {
    /** Questions are looked for in this many steps, which keeps a search on a large map readable. */
    private static final int STEPS_SEARCHED = 400;

    /** One of the wanted questions that a run asks, if it asks any. */
    static Optional<Problem> from(Topic<?, ?> topic, Setup setup, Predicate<Question> wanted, SeededRandom random) {
        Run run = topic.run(setup);
        List<Integer> steps = IntStream.range(0, Math.min(run.size(), STEPS_SEARCHED))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        random.shuffle(steps);
        return steps.stream()
                .flatMap(index -> run.questions(index).stream()
                        .filter(wanted)
                        .map(question ->
                                new Problem(topic, question, run.picture(index).apply(1))))
                .findFirst();
    }
}
