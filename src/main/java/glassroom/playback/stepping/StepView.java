package glassroom.playback.stepping;

import glassroom.lesson.Implementations;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Fault;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.Listing;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * All that the window shows of one step of a run.
 *
 * @param picture by how far the change into this step has got, from 0 to 1
 */
public record StepView(
        Topic<?, ?> topic,
        Setup setup,
        Implementations implementations,
        Listing listing,
        int index,
        StepIndex lines,
        StepIndex ideas,
        Step step,
        Text summary,
        Optional<Fault> fault,
        DoubleFunction<Picture> picture,
        List<Question> questions) {

    public boolean isLast() {
        return index == lines.count() - 1;
    }

    public Text narration() {
        return topic.sentence(step);
    }

    /** Whether these are the steps of a learner's code. */
    public boolean isOwnCode() {
        return implementations.program(topic).isPresent();
    }
}
