package glassroom.interaction;

import glassroom.lesson.quiz.Question;
import glassroom.picture.Picture;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Eases in a step forward. Any other move, and steps that come too fast to watch, show at once. */
public final class StepAnimation {
    private static final double SECONDS = 0.35;

    /** The share of the time between two played steps that easing may take. */
    private static final double SHARE_OF_A_STEP = 0.8;

    private @Nullable StepView shown;
    private Optional<Question> asked = Optional.empty();
    private double progress = 1;

    /** Moves on by a screen frame, and gives the picture to show if it is not the one before. */
    public Optional<Supplier<Picture>> advance(Stepper stepper, double seconds, boolean reducedMotion) {
        StepView step = stepper.stepView().orElse(null);
        Optional<Question> question = stepper.question();
        if (step == null || (step.equals(shown) && question.equals(asked) && progress == 1)) {
            return Optional.empty();
        }
        if (!step.equals(shown) || !question.equals(asked)) {
            boolean stepped = shown != null
                    && step.index() > shown.index()
                    && step.setup().equals(shown.setup());
            progress = stepped && !reducedMotion ? 0 : 1;
            shown = step;
            asked = question;
        }
        double duration = stepper.isPlaying() ? Math.min(SECONDS, SHARE_OF_A_STEP / stepper.stepsPerSecond()) : SECONDS;
        progress = Math.min(1, progress + seconds / duration);
        double eased = progress * progress * (3 - 2 * progress);
        return Optional.of(() -> {
            Picture picture = step.picture().apply(eased);
            return question.map(open -> open.drawnOn(picture)).orElse(picture);
        });
    }
}
