package glassroom.playback.recording;

import glassroom.lesson.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * A game's history: its inputs, with a kept frame about every second, so that any tick is a short replay away. It is
 * immutable, so undo is just keeping an old one.
 */
public final class Recording<S> {
    /** Past this, the oldest seconds are forgotten. */
    public static final long MOST_BYTES = 32L << 20;

    /** The most ticks and inputs that a seek has to replay. */
    private static final int SEGMENT_LENGTH = 60;

    private final InputLog forgotten;
    private final List<Segment<S>> closed;
    private final Segment<S> open;
    private final Frame<S> end;

    /** Shared by recordings that have the same events. */
    private final Object eventsVersion;

    private Recording(
            InputLog forgotten, List<Segment<S>> closed, Segment<S> open, Frame<S> end, Object eventsVersion) {
        this.forgotten = forgotten;
        this.eventsVersion = eventsVersion;
        this.closed = closed;
        this.open = open;
        this.end = end;
    }

    public static <S> Recording<S> startingAt(Frame<S> first) {
        return new Recording<>(
                new InputLog(first.setup(), List.of(), true), List.of(), Segment.from(first), first, new Object());
    }

    public Frame<S> end() {
        return end;
    }

    /** How far back it reaches. */
    public int firstTick() {
        return (closed.isEmpty() ? open : closed.get(0)).start().tick();
    }

    public Recording<S> ticked() {
        List<Event> events = new ArrayList<>();
        Frame<S> next = end.next(events::add);
        return extended(open.with(next.tick(), events), next);
    }

    public Recording<S> after(Input input) {
        List<Event> events = new ArrayList<>();
        Frame<S> next = end.after(input, events::add);
        return extended(open.with(new Stamped<>(end.tick(), input)).with(end.tick(), events), next);
    }

    /** The frame at a tick, or at the nearest one that is kept. */
    public Frame<S> at(int tick) {
        if (tick >= end.tick()) {
            return end;
        }
        int kept = Math.max(tick, firstTick());
        return segment(segmentAt(kept)).replay(kept);
    }

    /** The frame that was recorded after one of its own. */
    public Frame<S> following(Frame<S> frame) {
        int index = segmentAt(frame.tick());
        boolean within = frame.tick() < end.tick() && index == segmentAt(frame.tick() + 1);
        return within ? segment(index).replayNext(frame) : at(frame.tick() + 1);
    }

    /** Without what came after one of its frames, so that play can go another way from there. */
    public Recording<S> endingAt(Frame<S> frame) {
        int index = segmentAt(frame.tick());
        return new Recording<>(
                forgotten,
                List.copyOf(closed.subList(0, index)),
                segment(index).until(frame.tick()),
                frame,
                new Object());
    }

    /** How it began and every input since, the forgotten ones included. */
    public InputLog inputLog() {
        List<Stamped<Input>> inputs = new ArrayList<>(forgotten.inputs());
        closed.forEach(segment -> inputs.addAll(segment.inputs()));
        inputs.addAll(open.inputs());
        return new InputLog(forgotten.start(), List.copyOf(inputs), forgotten.whole());
    }

    /** Plays on with no input. */
    Recording<S> tickedTo(int tick, IntConsumer reached) {
        Recording<S> longer = this;
        while (longer.end.tick() < tick) {
            longer = longer.ticked();
            reached.accept(longer.end.tick());
        }
        return longer;
    }

    public Object eventsVersion() {
        return eventsVersion;
    }

    /** Oldest first. */
    public List<Stamped<Event>> events() {
        List<Stamped<Event>> events = new ArrayList<>();
        for (int i = 0; i <= closed.size(); i++) {
            if (!segment(i).events().isEmpty()) {
                events.addAll(segment(i).events());
            }
        }
        return events;
    }

    /** The memory that these recordings hold between them, counting what they share once. */
    public static long bytes(List<? extends Recording<?>> recordings) {
        Set<Segment<?>> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Recording<?> recording : recordings) {
            distinct.addAll(recording.closed);
            distinct.add(recording.open);
        }
        return distinct.stream().mapToLong(Segment::bytes).sum();
    }

    private Recording<S> extended(Segment<S> grown, Frame<S> next) {
        boolean sameEvents = grown.events().size() == open.events().size();
        if (next.tick() - grown.start().tick() + grown.inputs().size() < SEGMENT_LENGTH) {
            return new Recording<>(forgotten, closed, grown, next, sameEvents ? eventsVersion : new Object());
        }
        List<Segment<S>> all = new ArrayList<>(closed);
        all.add(grown);
        Segment<S> fresh = Segment.from(next);
        int oldest = all.size();
        long bytes = fresh.bytes();
        while (oldest > 0 && bytes + all.get(oldest - 1).bytes() <= MOST_BYTES) {
            bytes += all.get(--oldest).bytes();
        }
        return new Recording<>(
                forgotten.after(all.subList(0, oldest)),
                List.copyOf(all.subList(oldest, all.size())),
                fresh,
                next,
                sameEvents && oldest == 0 ? eventsVersion : new Object());
    }

    private Segment<S> segment(int index) {
        return index == closed.size() ? open : closed.get(index);
    }

    private int segmentAt(int tick) {
        int index = closed.size();
        while (index > 0 && segment(index).start().tick() > tick) {
            index--;
        }
        return index;
    }
}
