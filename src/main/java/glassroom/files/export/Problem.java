package glassroom.files.export;

import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.SeededRandom;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One exercise on paper: a run stopped before a deciding step, and a few lettered answers.
 *
 * @param soFar the narration of the step that the picture shows
 */
record Problem(Picture picture, Text soFar, Text prompt, List<Question.Answer> choices) {
    private static final int MOST_CHOICES = 6;
    private static final double BADGE_PX = 14;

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
                .flatMap(index -> run.question(index).filter(Problem::canBeGotWrong).stream()
                        .map(question -> {
                            List<Question.Answer> choices = choices(question, random);
                            Picture picture = lettered(run.picture(index).apply(1), choices);
                            return new Problem(picture, topic.narrate(run.step(index)), question.prompt(), choices);
                        }))
                .findFirst();
    }

    int firstRight() {
        return choices.stream().map(Question.Answer::right).toList().indexOf(true);
    }

    static String letter(int choice) {
        return Character.toString('A' + choice);
    }

    private static boolean canBeGotWrong(Question question) {
        return question.answers().stream().anyMatch(answer -> !answer.right());
    }

    /** A right answer, a wrong one and some of the rest, in the question's own order. */
    private static List<Question.Answer> choices(Question question, SeededRandom random) {
        List<Question.Answer> shuffled = new ArrayList<>(question.answers());
        random.shuffle(shuffled);
        Set<Question.Answer> kept = Stream.of(
                        shuffled.stream().filter(Question.Answer::right).limit(1),
                        shuffled.stream().filter(answer -> !answer.right()),
                        shuffled.stream())
                .flatMap(answers -> answers)
                .distinct()
                .limit(MOST_CHOICES)
                .collect(Collectors.toSet());
        return question.answers().stream().filter(kept::contains).toList();
    }

    /** What is clicked on screen is outlined and lettered on paper. */
    private static Picture lettered(Picture picture, List<Question.Answer> choices) {
        Panel first = picture.panels().get(0);
        Sketch sketch = new Sketch();
        first.shapes().forEach(sketch::add);
        first.handles().forEach(sketch::add);
        for (int i = 0; i < choices.size(); i++) {
            Box area = choices.get(i).area();
            Text letter = Text.plain(letter(i));
            if (area != null) {
                sketch.detail((marks, sight) -> mark(marks, area, letter, BADGE_PX / sight.scale()));
            }
        }
        List<Panel> panels = new ArrayList<>(picture.panels());
        panels.set(0, sketch.panel(first.view()).framed(first.frame()));
        return picture.withPanels(panels);
    }

    /** The badge sits in a corner, clear of the numbers that the answer is worked out from. */
    private static void mark(Sketch sketch, Box area, Text letter, double side) {
        Box badge = new Box(area.x() - side / 4, area.bottom() - 0.85 * side, side, side);
        sketch.rect(area, Style.line(Role.INK).width(1.5));
        sketch.rect(badge, side / 4, Style.solid(Role.INK));
        sketch.boldLetters(badge.grown(-side / 10), letter, Role.PAPER);
    }
}
