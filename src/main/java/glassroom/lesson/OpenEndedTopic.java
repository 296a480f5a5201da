package glassroom.lesson;

import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import java.util.List;

/**
 * Something for a learner to invent. With no right answer, it has no judge, ghost, pitfalls or questions. Our code is only
 * a place to start, so a game asks it only while a learner's code is on for it.
 */
public interface OpenEndedTopic<I, O> extends ShortTopic<I, O> {
    @Override
    default List<Pitfall> pitfalls() {
        return List.of();
    }

    @Override
    default List<Question> questions(Moment<I, O> moment) {
        return List.of();
    }

    /** Any of its examples, as an input to try. */
    @Override
    default Setup problem(Dice dice) {
        return dice.roll().pick(examples()).setup(this);
    }
}
