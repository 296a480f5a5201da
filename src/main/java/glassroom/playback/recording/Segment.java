package glassroom.playback.recording;

import glassroom.lesson.Event;
import java.util.List;
import java.util.stream.Stream;

/** About a second of a recording: a kept frame, and what happened from it on. */
record Segment<S>(Frame<S> start, List<Stamped<Input>> inputs, List<Stamped<Event>> events) {
    private static final long INPUT_BYTES = 96;
    private static final long EVENT_BYTES = 768;

    static <S> Segment<S> from(Frame<S> start) {
        return new Segment<>(start, List.of(), List.of());
    }

    Segment<S> with(Stamped<Input> input) {
        return new Segment<>(
                start, Stream.concat(inputs.stream(), Stream.of(input)).toList(), events);
    }

    Segment<S> with(int tick, List<Event> more) {
        if (more.isEmpty()) {
            return this;
        }
        Stream<Stamped<Event>> stamped = more.stream().map(event -> new Stamped<>(tick, event));
        return new Segment<>(
                start, inputs, Stream.concat(events.stream(), stamped).toList());
    }

    Segment<S> until(int tick) {
        return new Segment<>(
                start,
                inputs.stream().filter(input -> input.tick() <= tick).toList(),
                events.stream().filter(event -> event.tick() <= tick).toList());
    }

    /** The frame at a tick, with that tick's inputs applied. */
    Frame<S> replay(int tick) {
        Frame<S> frame = start;
        for (Stamped<Input> input : inputs) {
            if (input.tick() <= tick) {
                frame = runTo(frame, input.tick()).after(input.what(), alreadyKept -> {});
            }
        }
        return runTo(frame, tick);
    }

    /** Takes a frame of this segment one tick on, without playing the segment from its start. */
    Frame<S> replayNext(Frame<S> frame) {
        List<Stamped<Input>> due =
                inputs.stream().filter(input -> input.tick() > frame.tick()).toList();
        return new Segment<>(frame, due, List.of()).replay(frame.tick() + 1);
    }

    long bytes() {
        return start.game().bytes(start.state()) + inputs.size() * INPUT_BYTES + events.size() * EVENT_BYTES;
    }

    private Frame<S> runTo(Frame<S> from, int tick) {
        Frame<S> frame = from;
        while (frame.tick() < tick) {
            frame = frame.next(alreadyKept -> {});
        }
        return frame;
    }
}
