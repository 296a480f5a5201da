package glassroom.interaction;

import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.picture.Picture;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Eases in a step forward. Any other move, and steps that come too fast to watch, show at once. */
public final class StepAnimation {
    private static final double SECONDS = 0.35;

    /** The share of the time between two played steps that easing may take. */
    private static final double SHARE_OF_A_STEP = 0.8;

    private @Nullable StepView shown;
    private Optional<Attempt> asked = Optional.empty();
    private boolean wasPredicting;
    private double progress = 1;

    /** Moves on by a screen frame, and gives the picture to show if it is not the one before. */
    public Optional<Supplier<Picture>> advance(Stepper stepper, double seconds, boolean reducedMotion) {
        StepView step = stepper.stepView().orElse(null);
        Optional<Attempt> attempt = stepper.attempt();
        boolean predicting = stepper.isPredicting();
        boolean same = Objects.equals(step, shown) && attempt.equals(asked) && predicting == wasPredicting;
        if (step == null || (same && progress == 1)) {
            return Optional.empty();
        }
        if (!same) {
            boolean stepped = shown != null
                    && step.index() > shown.index()
                    && step.setup().equals(shown.setup());
            progress = stepped && !reducedMotion ? 0 : 1;
            shown = step;
            asked = attempt;
            wasPredicting = predicting;
        }
        double duration = stepper.isPlaying() ? Math.min(SECONDS, SHARE_OF_A_STEP / stepper.stepsPerSecond()) : SECONDS;
        progress = Math.min(1, progress + seconds / duration);
        double eased = progress * progress * (3 - 2 * progress);
        return Optional.of(() -> {
            Picture picture = step.picture().apply(eased);
            return attempt.map(given -> QuestionPicture.of(given, picture))
                    .orElseGet(() -> predicting ? QuestionPicture.withoutHandles(picture) : picture);
        });
    }
}
