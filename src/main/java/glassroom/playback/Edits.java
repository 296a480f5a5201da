package glassroom.playback;

import glassroom.lesson.Chapter;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.playback.UndoStack.Scope;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a chapter's edits, so that each can be undone and whatever it replaces is kept. */
final class Edits {
    private final Playback<?> playback;
    private final Desks desks;
    private final Owner owner;
    private final Replacements replacements;
    private final UndoStack undo = new UndoStack(this::memento);
    private int oldestTick;

    Edits(Chapter chapter, Playback<?> playback, Desks desks, Owner owner) {
        this.playback = playback;
        this.desks = desks;
        this.owner = owner;
        replacements = new Replacements(chapter, playback, desks, owner);
    }

    /**
     * Makes an edit. Those that follow each other under one key, such as the moves of a drag, are undone as one.
     *
     * @param replaced the lesson whose whole setup the edit may replace; null for an edit that only adjusts one
     */
    void make(Object key, Scope scope, @Nullable Lesson replaced, Runnable edit) {
        replacements.watch(undo.continues(key) ? null : replaced, () -> undo.edit(key, scope, edit));
    }

    /** Makes an edit that replaces the whole game, or the whole scene. */
    void replaceAll(Scope scope, Snapshot before, Runnable edit) {
        if (scope == Scope.SCENE) {
            owner.replaced(new ReplacedWork(ReplacedWork.Kind.SCENE, before, false));
        } else {
            replacements.keepGame();
        }
        undo.edit(new Object(), scope, edit);
    }

    /** Makes the first undo go to a scene that only the owner can load. */
    void startAfter(Runnable loadScene) {
        undo.startAfter(new UndoStack.Memento(
                loadScene, Scope.SCENE, null, desks.current().topic(), List.of()));
    }

    void markGenerated(Lesson lesson) {
        replacements.markGenerated(lesson);
    }

    void finish() {
        undo.finishEdit();
    }

    boolean canUndo() {
        return undo.canUndo();
    }

    boolean canRedo() {
        return undo.canRedo();
    }

    void undo() {
        replacements.watchUndo(undo::undo);
    }

    void redo() {
        replacements.watchUndo(undo::redo);
    }

    /** Once the recording forgets its oldest seconds, undo must not hold on to them for ever. */
    void trim() {
        if (oldestTick != playback.recording().firstTick()) {
            oldestTick = playback.recording().firstTick();
            undo.trim(playback.recording());
        }
    }

    private UndoStack.Memento memento(Scope scope, @Nullable Topic<?, ?> edited) {
        PlayState<?> play = scope == Scope.DIAGRAMS ? null : playback.state();
        Runnable restoreOwner = scope == Scope.SCENE ? owner.restorer() : () -> {};
        Topic<?, ?> shown =
                edited == null || scope == Scope.SCENE ? desks.current().topic() : edited;
        List<Desk> kept = desks.all().stream()
                .sorted(Comparator.comparing(desk -> !desk.topic().equals(shown)))
                .toList();
        Runnable restore = () -> {
            if (play != null) {
                playback.restore(play);
            }
            desks.restore(kept);
            restoreOwner.run();
        };
        return new UndoStack.Memento(
                restore,
                scope,
                play == null ? null : play.recording(),
                shown,
                List.of(kept, playback.recording(), playback.setup()));
    }
}
