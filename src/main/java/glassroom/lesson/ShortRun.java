package glassroom.lesson;

import glassroom.lesson.quiz.Question;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.LineTrace;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Step;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleFunction;

/** A run that has all its steps at hand. */
record ShortRun<I, O>(ShortTopic<I, O> topic, Moment<I, O> first, LineTrace lines) implements Run {
    @Override
    public int size() {
        return first.steps().size();
    }

    @Override
    public Step step(int index) {
        return first.steps().get(index);
    }

    @Override
    public DoubleFunction<Picture> picture(int index) {
        return progress -> topic.picture(first.at(index), progress);
    }

    @Override
    public Text summary() {
        return topic.summary(first);
    }

    @Override
    public BitSet stepsAt(Stop stop) {
        return lines.stepsAt(stop);
    }

    @Override
    public List<Question> questions(int index) {
        return topic.questions(first.at(index));
    }
}
