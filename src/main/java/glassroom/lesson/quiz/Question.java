package glassroom.lesson.quiz;

import glassroom.picture.Picture;
import glassroom.text.Text;
import java.util.function.UnaryOperator;

/**
 * Something to ask a learner at a step. The window and the worksheets ask the same questions.
 *
 * @param prompt it can be answered with the picture alone, without the steps before
 * @param explanation why the answer is what it is, with the numbers
 * @param hiding makes the step's picture into one that does not tell the answer
 * @param revealing makes it into the one that goes with the explanation
 */
public record Question(
        Level level,
        Text prompt,
        AnswerForm form,
        Text explanation,
        UnaryOperator<Picture> hiding,
        UnaryOperator<Picture> revealing) {
    public Question(Level level, Text prompt, AnswerForm form, Text explanation) {
        this(level, prompt, form, explanation, UnaryOperator.identity(), UnaryOperator.identity());
    }

    public Question revealing(UnaryOperator<Picture> newRevealing) {
        return new Question(level, prompt, form, explanation, hiding, newRevealing);
    }

    public Question hiding(UnaryOperator<Picture> newHiding) {
        return new Question(level, prompt, form, explanation, newHiding, revealing);
    }

    /** With every right place shaded once it is over, for a placement that has many. */
    public Question shadingRightPlaces() {
        RightPlaces places = new RightPlaces((Placement) form);
        return new Question(
                level, prompt, form, explanation, hiding, picture -> places.shade(revealing.apply(picture)));
    }

    /** With pictures of its own in place of the step's: one while it is open, and one once it is over. */
    public Question on(Picture asked, Picture answered) {
        return new Question(level, prompt, form, explanation, any -> asked, any -> answered);
    }
}
