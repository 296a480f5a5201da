package glassroom.classroom;

import glassroom.lesson.Chapter;
import glassroom.lesson.Example;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Snapshot;
import glassroom.playback.TopicState;
import glassroom.playback.Workbench;
import glassroom.playback.recording.RecordedPlay;
import glassroom.playback.stepping.Observer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One stop of a tour, as {@code tours/GAME.json} gives it. {@code docs/tours.md} describes the fields.
 *
 * @param task stages to pass in order, each a list of conditions that must hold at once
 */
public record TourStop(
        String id,
        @Nullable String game,
        String topic,
        @Nullable String diagram,
        @Nullable String example,
        @Nullable List<String> pitfalls,
        boolean paused,
        boolean fromStart,
        List<List<String>> task) {

    /** Sets the scene. */
    Workbench stage(Chapter chapter, Observer observer) {
        Topic<?, ?> shown = chapter.topics().stream()
                .filter(each -> each.id().equals(topic))
                .findFirst()
                .orElseThrow();
        Setup gameSetup = chapter.game().read(Objects.requireNonNullElse(game, ""));
        Setup topicSetup = diagram == null ? standIn(shown).setup(shown) : shown.read(diagram);
        for (String bug : Objects.requireNonNullElse(pitfalls, List.<String>of())) {
            Pitfall pitfall = shown.pitfall(bug);
            gameSetup = gameSetup.with(pitfall, chapter.game().pitfalls().contains(pitfall));
            topicSetup = topicSetup.with(pitfall, true);
        }
        TopicState topicState = new TopicState(
                shown,
                shown.complete(topicSetup),
                diagram == null ? TopicState.Link.FOLLOWING : TopicState.Link.DETACHED,
                null);
        RecordedPlay play = new RecordedPlay(gameSetup, List.of(), 0, 0, gameSetup, !paused, true);
        Workbench bench =
                Workbench.restore(Snapshot.of(chapter).with(play).withTopicStates(List.of(topicState)), observer);
        if (fromStart) {
            // A diagram that follows the game must take up its call first, which would put the cursor at the end.
            bench.advance(0);
            bench.topics().configure(stepper -> stepper.seek(0));
        }
        return bench;
    }

    /** What a diagram that follows the game shows until the game's first call. */
    private Example standIn(Topic<?, ?> shown) {
        return shown.examples().stream()
                .filter(each -> example == null || each.id().equals(example))
                .findFirst()
                .orElseThrow();
    }
}
