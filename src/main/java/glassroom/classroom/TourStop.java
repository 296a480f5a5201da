package glassroom.classroom;

import glassroom.lesson.Chapter;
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
import java.util.OptionalInt;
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
        @Nullable List<String> pitfalls,
        boolean paused,
        List<List<String>> task) {

    /** Sets the scene. */
    Workbench stage(Chapter chapter, Observer observer) {
        Topic<?, ?> shown = chapter.topics().stream()
                .filter(each -> each.id().equals(topic))
                .findFirst()
                .orElseThrow();
        Setup gameSetup = chapter.game().read(Objects.requireNonNullElse(game, ""));
        Setup topicSetup = diagram == null ? shown.examples().get(0).setup(shown) : shown.read(diagram);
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
        return Workbench.restore(new Snapshot(chapter, play, List.of(topicState), OptionalInt.empty()), observer);
    }
}
