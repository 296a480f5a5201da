package glassroom.chapters.room.turn;

import glassroom.algo.room.Smoothing;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Angles;

/**
 * One frame of turning. Its output is the new heading, counted on from {@code from} and so not wrapped.
 *
 * @param rate the share of the gap that closes in a frame, per second of that frame
 */
public record TurnInput(double from, double to, double rate, int frameRate, Smoothing smoothing) {
    public TurnInput(double from, double to, double rate, int frameRate) {
        this(from, to, rate, frameRate, Smoothing.LINEAR);
    }

    static TurnInput of(Setup setup) {
        return new TurnInput(
                angle(setup.get(TurnSettings.FROM)),
                angle(setup.get(TurnSettings.TO)),
                setup.get(TurnSettings.WEIGHT) * Game.TICKS_PER_SECOND,
                setup.get(TurnSettings.FRAME_RATE),
                setup.get(TurnSettings.SMOOTHING));
    }

    Setup toSetup() {
        return Setup.DEFAULTS
                .with(TurnSettings.FROM, from)
                .with(TurnSettings.TO, to)
                .with(TurnSettings.WEIGHT, rate * Game.TICK_SECONDS)
                .with(TurnSettings.FRAME_RATE, frameRate)
                .with(TurnSettings.SMOOTHING, smoothing);
    }

    /** The frame's length in seconds. */
    double dt() {
        return 1.0 / frameRate;
    }

    public TurnInput startingAt(double heading) {
        return new TurnInput(heading, to, rate, frameRate, smoothing);
    }

    public TurnInput by(Smoothing otherSmoothing) {
        return new TurnInput(from, to, rate, frameRate, otherSmoothing);
    }

    TurnInput at(int otherFrameRate) {
        return new TurnInput(from, to, rate, otherFrameRate, smoothing);
    }

    /** The same turn, at a rate that closes the whole gap in one frame. */
    TurnInput whole() {
        return new TurnInput(from, to, Type.FARTHEST, frameRate, smoothing);
    }

    /** An angle as typed, unless it is so large that a turn would be lost in its rounding. */
    private static double angle(double typed) {
        return Math.abs(typed) > Type.FARTHEST ? Angles.wrap(typed) : typed;
    }
}
