package glassroom.ui.controls;

import glassroom.lesson.Game;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Calls for frames while anything moves, and sleeps otherwise, so that a paused window costs nothing. */
final class FrameTimer extends AnimationTimer {
    private static final double NANOS_PER_SECOND = 1e9;

    private final DoubleConsumer frame;
    private final AtomicBoolean wanted = new AtomicBoolean();
    private boolean running;
    private long last;

    /** Each frame is given the seconds since the one before. */
    FrameTimer(DoubleConsumer frame) {
        this.frame = frame;
    }

    /** Asks for one more frame, from any thread. */
    void wake() {
        if (wanted.getAndSet(true)) {
            return;
        }
        if (Platform.isFxApplicationThread()) {
            resume();
        } else {
            Platform.runLater(this::resume);
        }
    }

    @Override
    public void handle(long now) {
        if (wanted.getAndSet(false)) {
            double seconds = last == 0 ? Game.TICK_SECONDS : (now - last) / NANOS_PER_SECOND;
            last = now;
            frame.accept(seconds);
        } else {
            running = false;
            stop();
        }
    }

    private void resume() {
        if (!running) {
            running = true;
            last = 0;
            start();
        }
    }
}
