package glassroom.playback;

import glassroom.lesson.Topic;
import glassroom.playback.recording.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Undo and redo by keeping whole states, which is cheap because they share what did not change. */
final class UndoStack {
    /** What old histories may hold beside the current one. */
    static final long MOST_BYTES = 16L << 20;

    private static final int DEPTH = 200;

    /** What an edit may touch. Each takes in the one before. */
    enum Scope {
        DIAGRAMS,
        GAME,
        SCENE
    }

    /**
     * A kept state.
     *
     * @param recording the game's history in it, if the edit touched the game
     * @param shown the topic that it puts on show
     * @param contents equal for two states exactly when there is nothing to undo between them
     */
    record Memento(
            Runnable restore,
            Scope scope,
            @Nullable Recording<?> recording,
            Topic<?, ?> shown,
            List<Object> contents) {}

    /** Takes a memento of now, which shows the given topic or else the current one. */
    interface Originator {
        Memento take(Scope scope, @Nullable Topic<?, ?> shown);
    }

    private final Originator originator;
    private final Deque<Memento> undone = new ArrayDeque<>();
    private final Deque<Memento> done = new ArrayDeque<>();
    private @Nullable Object ongoing;

    UndoStack(Originator originator) {
        this.originator = originator;
    }

    /** Makes an edit. Those that follow each other under one key, such as the moves of a drag, are undone as one. */
    void edit(Object key, Scope scope, Runnable edit) {
        Memento before = originator.take(scope, null);
        edit.run();
        if (!continues(key) && !originator.take(scope, null).contents().equals(before.contents())) {
            ongoing = key;
            undone.clear();
            done.push(before);
        }
        if (done.size() > DEPTH) {
            done.removeLast();
        }
    }

    boolean continues(Object key) {
        return key.equals(ongoing);
    }

    void startAfter(Memento oldest) {
        done.addLast(oldest);
    }

    void finishEdit() {
        ongoing = null;
    }

    boolean canUndo() {
        return !done.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        swap(done, undone);
    }

    void redo() {
        swap(undone, done);
    }

    /** Forgets the oldest states while their histories weigh too much. */
    void trim(Recording<?> current) {
        long allowed = Recording.bytes(List.of(current)) + MOST_BYTES;
        while ((canUndo() || canRedo()) && Recording.bytes(recordings(current)) > allowed) {
            (canUndo() ? done : undone).removeLast();
        }
    }

    private List<Recording<?>> recordings(Recording<?> current) {
        List<Recording<?>> all = new ArrayList<>(List.of(current));
        for (Memento memento : Stream.concat(done.stream(), undone.stream()).toList()) {
            if (memento.recording() != null) {
                all.add(memento.recording());
            }
        }
        return all;
    }

    private void swap(Deque<Memento> from, Deque<Memento> to) {
        finishEdit();
        Memento memento = from.poll();
        if (memento != null) {
            to.push(originator.take(memento.scope(), memento.shown()));
            memento.restore().run();
        }
    }
}
