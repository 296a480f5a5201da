package glassroom.lesson;

import glassroom.lesson.quiz.Question;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.LineTrace;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Step;
import java.util.BitSet;
import java.util.Optional;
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
    public Optional<Question> question(int index) {
        return index + 1 < size() ? topic.question(first.at(index)) : Optional.empty();
    }
}
