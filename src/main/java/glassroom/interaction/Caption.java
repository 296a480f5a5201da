package glassroom.interaction;

import glassroom.lesson.Example;
import glassroom.lesson.quiz.Question;
import glassroom.playback.TopicState;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import glassroom.text.Text;
import java.util.Optional;

/** The words under a diagram. */
public final class Caption {
    private Caption() {}

    /** The question that is being asked, or else one sentence on the step. */
    public static Text sentence(Stepper stepper) {
        return stepper.question()
                .map(Question::prompt)
                .or(() -> stepper.stepView()
                        .map(stepView -> stepper.isUntouched() ? stepView.summary() : stepView.narration()))
                .orElse(Text.NONE);
    }

    /** The verdict on an answer; how the run ended once it has been stepped through; and else what to look for. */
    public static Text aside(Stepper stepper, TopicState topicState) {
        Example example = topicState.example();
        return stepper.answer()
                .map(answer -> Text.of("app.predict.verdict", answer.right(), answer.reason()))
                .or(() -> stepper.question().map(asked -> Text.of("app.predict.how")))
                .or(() -> stepper.stepView()
                        .filter(stepView -> stepView.isLast() && !stepper.isUntouched())
                        .map(StepView::summary))
                .or(() -> Optional.ofNullable(topicState.setAside()).map(waiting -> Text.of("work.setAside")))
                .orElse(example == null ? topicState.topic().text("hint") : example.point(topicState.topic()));
    }
}
