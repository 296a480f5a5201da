package glassroom.chapters.room;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A question with the picture of its step, as a learner meets it. */
public record Asking(Question question, Picture picture) {
    public static Stream<Asking> all(Topic<?, ?> topic, Setup setup, Level level) {
        Run run = topic.run(setup);
        return IntStream.range(0, run.size())
                .boxed()
                .flatMap(index -> run.questions(index).stream()
                        .filter(question -> question.level() == level)
                        .map(question -> new Asking(question, run.picture(index).apply(1))));
    }

    public static Asking first(Topic<?, ?> topic, String settings, Level level) {
        return all(topic, topic.read(settings), level).findFirst().orElseThrow();
    }

    public static Layout paint(Picture picture) {
        RenderOptions look = new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM);
        return new Painter(new StrictSurface()).paint(picture, new Box(0, 0, 630, 430), look, null);
    }

    /** The hint for a reply, or "right". */
    public String judge(Reply reply) {
        return question.form().judge(reply).map(Language.EN::say).orElse("right");
    }

    public String answer() {
        return Language.EN.say(question.form().answer());
    }

    public String prompt() {
        return Language.EN.say(question.prompt());
    }

    /** All the text that is painted while the question is open. */
    public List<String> painted() {
        return paint(QuestionPicture.printed(question, picture)).texts().stream()
                .map(text -> text.text())
                .toList();
    }
}
