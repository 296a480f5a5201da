package glassroom.files.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import glassroom.files.AtomicFile;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Dice;
import glassroom.picture.Theme;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.BadInput;
import glassroom.text.Language;
import glassroom.text.Text;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A printable page of a topic's problems, the same for the same seed, with the answers on a page of their own.
 *
 * @param fixed the settings and pitfalls that every problem has
 * @param title the user's own, or empty for the topic's name
 */
public record Worksheet(Topic<?, ?> topic, Setup fixed, int seed, int count, String title, Language language) {
    public static final int USUAL_COUNT = 6;
    public static final Type.Whole COUNT = new Type.Whole(1, 30);

    private static final Size PICTURE = new Size(630, 420);
    private static final double EM = 15;
    private static final int TRIES_FOR_EACH = 20;

    /** Returns a sentence on what was written. */
    public Text write(Path file, Progress progress) {
        return write(file, progress, () -> {});
    }

    /** Writes another file {@code alongside}, so that a failure of either leaves neither. */
    public Text write(Path file, Progress progress, Runnable alongside) {
        if (!file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
            throw new BadInput("files.worksheet.ending", file.toString());
        }
        StringBuilder questions = new StringBuilder();
        StringBuilder answers = new StringBuilder();
        Map<String, Problem> problems = problems(progress);
        problems.forEach((markup, problem) -> {
            questions.append(markup);
            answers.append(answer(problem));
        });
        String page = new Template(language)
                .text("title", Export.heading(title, topic, fixed))
                .text("summary", topic.text("summary"))
                .text("edition", Text.of("files.worksheet.edition", seed))
                .markup("problems", questions.toString())
                .markup("answers", answers.toString())
                .fill("worksheet.html");
        AtomicFile.write(file, out -> out.write(page.getBytes(UTF_8)), alongside);
        return problems.size() < count
                ? Text.of("files.wrote.fewer", file.toString(), problems.size())
                : Text.of("files.wrote", file.toString());
    }

    /** By their markup, so that no two look alike. */
    private Map<String, Problem> problems(Progress progress) {
        List<Setting<?>> given = topic.settings().stream().filter(fixed::has).toList();
        Map<String, Problem> problems = new LinkedHashMap<>();
        BadInput refusal = new BadInput("files.worksheet.none", topic.id());
        Dice dice = new Dice(seed);
        for (int tries = 0; tries < count * TRIES_FOR_EACH && problems.size() < count; tries++) {
            Setup setup = topic.problem(dice).taking(given, fixed).takingPitfalls(topic.pitfalls(), fixed);
            dice = dice.next();
            // Some settings allow only one answer, so the later tries take whatever comes.
            boolean choosy = tries < count * TRIES_FOR_EACH / 2;
            try {
                Problem.from(topic, topic.complete(setup), dice.roll())
                        .filter(problem -> !choosy || !isGuessable(problem, problems.values()))
                        .ifPresent(problem -> problems.putIfAbsent(question(problem), problem));
            } catch (BadInput misfit) {
                refusal = misfit; // The fixed settings may still suit another problem.
            }
            dice = dice.next();
            progress.reached((double) problems.size() / count);
        }
        if (problems.isEmpty()) {
            throw refusal;
        }
        return problems;
    }

    /** Whether most of the sheet already has this problem's letter for its answer. */
    private boolean isGuessable(Problem problem, Collection<Problem> others) {
        return others.stream()
                        .filter(other -> other.question()
                                .form()
                                .solution()
                                .equals(problem.question().form().solution()))
                        .count()
                > count / 2;
    }

    private String question(Problem problem) {
        StringBuilder svg = new StringBuilder();
        RenderOptions look = new RenderOptions(Theme.LIGHT, language, EM);
        SvgSurface.draw(
                PICTURE,
                "",
                language.say(problem.soFar()),
                svg::append,
                surface -> new Painter(surface).paint(problem.picture().withoutControls(), PICTURE.box(), look, null));
        return new Template(language)
                .markup("picture", svg.toString())
                .text("soFar", problem.soFar())
                .text("prompt", problem.question().prompt())
                .markup(
                        "choices",
                        problem.choices().stream()
                                .map(choice -> element("li", choice.name()))
                                .collect(Collectors.joining()))
                .fill("problem.html");
    }

    private String answer(Problem problem) {
        Question question = problem.question();
        return "<li>" + element("b", question.form().answer()) + element("p", question.explanation()) + "</li>\n";
    }

    private String element(String tag, Text text) {
        return "<" + tag + ">" + SvgSurface.escaped(language.say(text)) + "</" + tag + ">";
    }
}
