package glassroom.files;

import glassroom.lesson.Event;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.playback.recording.Stamped;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/** Runs recorded play forwards and keeps none of it, however long it is. */
public final class Replay {
    private final Queue<Stamped<Input>> waiting;
    private Frame<?> frame;

    /** @param inputs those that the frame has not had yet */
    public Replay(Frame<?> frame, List<Stamped<Input>> inputs) {
        this.frame = frame;
        waiting = new ArrayDeque<>(inputs);
    }

    /** The frame at a tick with that tick's inputs applied, or the current one if that is later. */
    public Frame<?> to(int tick, Consumer<Stamped<Event>> events) {
        while (true) {
            int now = frame.tick();
            if (!waiting.isEmpty() && waiting.element().tick() <= now) {
                frame = frame.after(waiting.remove().what(), event -> events.accept(new Stamped<>(now, event)));
            } else if (now < tick) {
                frame = frame.next(event -> events.accept(new Stamped<>(now + 1, event)));
            } else {
                return frame;
            }
        }
    }
}
