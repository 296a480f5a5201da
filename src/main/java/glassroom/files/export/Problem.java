package glassroom.files.export;

import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.settings.Setup;
import glassroom.math.SeededRandom;
import glassroom.picture.Picture;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One exercise on paper: a question, with the picture of its step.
 *
 * @param soFar the narration of the step that the picture shows
 */
record Problem(Picture picture, Text soFar, Question question) {
    /** Questions are looked for in this many steps, which keeps a search on a large map readable. */
    private static final int STEPS_SEARCHED = 400;

    /** One of the questions that the run asks, if it asks any. */
    static Optional<Problem> from(Topic<?, ?> topic, Setup setup, SeededRandom random) {
        Run run = topic.run(setup);
        List<Integer> steps = IntStream.range(0, Math.min(run.size(), STEPS_SEARCHED))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        random.shuffle(steps);
        return steps.stream()
                .flatMap(index -> run.questions(index).stream()
                        .map(question -> new Problem(
                                QuestionPicture.printed(
                                        question, run.picture(index).apply(1)),
                                topic.narrate(run.step(index)),
                                question)))
                .findFirst();
    }

    List<Choice.Option> choices() {
        return question.form() instanceof Choice choice ? choice.options() : List.of();
    }
}
