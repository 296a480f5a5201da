package glassroom.chapters.rain;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.math.Box;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import java.util.List;

/** What a picture shows in a pane. */
public final class Painted {
    private Painted() {}

    public static Layout layout(Picture picture, int width, int height, Language language) {
        return new Painter(new StrictSurface())
                .paint(picture, new Box(0, 0, width, height), new RenderOptions(Theme.LIGHT, language, 13), null);
    }

    public static List<String> texts(Layout layout) {
        return layout.texts().stream().map(Layout.PaintedText::text).toList();
    }

    /** In English, in the smallest pane that a diagram gets. */
    public static List<String> texts(Picture picture) {
        return texts(layout(picture, 560, 400, Language.EN));
    }

    public static Question question(Run run, int step, Level level) {
        return run.questions(step).stream()
                .filter(question -> question.level() == level)
                .findFirst()
                .orElseThrow();
    }

    /** The texts while a question is open. */
    public static List<String> asking(Run run, int step, Level level) {
        return texts(QuestionPicture.of(
                new Attempt(question(run, step, level)), run.picture(step).apply(1)));
    }
}
