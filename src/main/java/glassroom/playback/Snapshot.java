package glassroom.playback;

import glassroom.lesson.Chapter;
import glassroom.lesson.settings.Setup;
import glassroom.playback.recording.PlayState;
import glassroom.playback.recording.RecordedPlay;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;

/**
 * A chapter as the user has it, in plain data that a scene file can hold.
 *
 * @param topicStates the topics that were visited, starting with the one on show
 * @param step where the cursor is, if it has been stepped
 */
public record Snapshot(
        Chapter chapter, RecordedPlay play, List<TopicState> topicStates, OptionalInt step, List<Draft> drafts) {
    /** A chapter in which nothing has been done. */
    public static Snapshot of(Chapter chapter) {
        return new Snapshot(
                chapter, RecordedPlay.startingOn(Setup.DEFAULTS), List.of(), OptionalInt.empty(), List.of());
    }

    public Snapshot with(RecordedPlay other) {
        return new Snapshot(chapter, other, topicStates, step, drafts);
    }

    public Snapshot withTopicStates(List<TopicState> others) {
        return new Snapshot(chapter, play, others, step, drafts);
    }

    public Snapshot atStep(OptionalInt other) {
        return new Snapshot(chapter, play, topicStates, other, drafts);
    }

    public Snapshot withDrafts(List<Draft> others) {
        return new Snapshot(chapter, play, topicStates, step, others);
    }

    /** See {@link PlayState#replayed}. */
    public PlayState<?> replayed(DoubleConsumer progress) {
        return PlayState.replayed(chapter.game(), play, progress);
    }

    /** Whether the user has made anything in it, and has not only looked. */
    public boolean isTouched() {
        return play.isTouched(chapter.game())
                || !drafts.isEmpty()
                || topicStates.stream()
                        .anyMatch(topicState -> topicState.own().isPresent()
                                || !topicState.setup().pitfalls().isEmpty());
    }
}
