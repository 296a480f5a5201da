package glassroom.ui.controls;

import java.util.function.DoubleConsumer;

/** A window's frames. Each moves the model on and lets the controls catch up with it; when nothing changes, they stop. */
public final class FrameLoop {
    private final Watches controls = new Watches();
    private final FrameTimer pulse = new FrameTimer(this::frame);
    private DoubleConsumer advance = seconds -> {};
    private double frameSeconds;

    /** Sets what each frame does, given its length in seconds. */
    public void start(DoubleConsumer eachFrame) {
        advance = eachFrame;
        changed();
    }

    /** Asks for one more frame, from any thread. */
    public void changed() {
        pulse.wake();
    }

    /** Where controls register what they show. */
    public Watches watches() {
        return controls;
    }

    /** How long the frame that is being drawn lasts. */
    public double frameSeconds() {
        return frameSeconds;
    }

    private void frame(double seconds) {
        frameSeconds = seconds;
        advance.accept(seconds);
    }
}
