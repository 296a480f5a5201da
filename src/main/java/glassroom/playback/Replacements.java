package glassroom.playback;

import glassroom.lesson.Chapter;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.playback.ReplacedWork.Kind;
import glassroom.playback.recording.Input;
import glassroom.playback.recording.PlayState;
import glassroom.playback.recording.Stamped;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares a chapter before and after an edit, and hands the owner whatever of the user's is gone. */
final class Replacements {
    private final Chapter chapter;
    private final Playback<?> playback;
    private final OpenTopics openTopics;
    private final Owner owner;

    /** For each lesson, the last setup that Glassroom made, such as a new problem or a generated maze. */
    private final Map<Lesson, Setup> generated = new LinkedHashMap<>();

    Replacements(Chapter chapter, Playback<?> playback, OpenTopics openTopics, Owner owner) {
        this.chapter = chapter;
        this.playback = playback;
        this.openTopics = openTopics;
        this.owner = owner;
    }

    /** A lesson's setup as it is now was not made by hand, so it is not kept when something replaces it. */
    void markGenerated(Lesson lesson) {
        generated.put(
                lesson,
                lesson instanceof Game
                        ? playback.frame().setup()
                        : openTopics.current().setup());
    }

    /** @param replaced the lesson whose whole setup the edit may replace; null for an edit that only adjusts one */
    void watch(@Nullable Lesson replaced, Runnable edit) {
        PlayState<?> play = playback.state();
        List<TopicState> before = openTopics.all();
        edit.run();
        for (TopicState topicState : before) {
            if (topicState.topic().equals(replaced) || lostItsSetAside(topicState)) {
                keepDiagram(topicState);
            }
        }
        Game<?> game = chapter.game();
        Setup setup = play.frame().setup();
        if (game.equals(replaced)
                && differ(game, setup, playback.frame().setup())
                && differ(game, setup, game.complete(Setup.DEFAULTS))
                && !isGenerated(game, setup)) {
            keepGame(Kind.GAME, play);
        } else if (play.isInPast() && !inputsGoneFrom(play).isEmpty()) {
            keepGame(differ(game, setup, play.recording().end().setup()) ? Kind.GAME : Kind.PLAY, play.atEnd());
        }
    }

    /** Undo and redo take back an edit on purpose, but the keys that were played since go with it. */
    void watchUndo(Runnable undo) {
        PlayState<?> play = playback.state();
        undo.run();
        if (inputsGoneFrom(play).stream().anyMatch(input -> input.what() instanceof Input.Keyboard)) {
            keepGame(Kind.PLAY, play.atEnd());
        }
    }

    /** Keeps the game, unless nothing was done in it. */
    void keepGame() {
        if (playback.play().isTouched(chapter.game())) {
            keepGame(Kind.GAME, playback.state());
        }
    }

    /** Keeps a topic's code, unless it is still a starter. */
    void keepDraft(Topic<?, ?> topic) {
        playback.drafts().stream()
                .filter(draft -> draft.topic().equals(topic) && draft.isOwnWork())
                .map(draft -> Snapshot.of(chapter).withDrafts(List.of(draft)))
                .forEach(code -> owner.replaced(new ReplacedWork(Kind.CODE, code, false)));
    }

    private void keepGame(Kind kind, PlayState<?> play) {
        Snapshot game = Snapshot.of(chapter).with(play.play(false));
        owner.replaced(new ReplacedWork(kind, game, false));
    }

    private boolean lostItsSetAside(TopicState before) {
        return before.setAside() != null
                && openTopics.of(before.topic()).map(TopicState::setAside).isEmpty();
    }

    private void keepDiagram(TopicState before) {
        Topic<?, ?> topic = before.topic();
        Optional<TopicState> now = openTopics.of(topic).flatMap(TopicState::own);
        before.own()
                .filter(own ->
                        now.isEmpty() || differ(topic, own.setup(), now.get().setup()))
                .filter(own -> !isGenerated(topic, own.setup()))
                .map(own -> Snapshot.of(chapter).withTopicStates(List.of(own)))
                .ifPresent(
                        diagram -> owner.replaced(new ReplacedWork(Kind.DIAGRAM, diagram, before.setAside() != null)));
    }

    private List<Stamped<Input>> inputsGoneFrom(PlayState<?> before) {
        if (before.recording().equals(playback.recording())) {
            return List.of();
        }
        List<Stamped<Input>> were = before.recording().inputLog().inputs();
        int firstChange = Arrays.mismatch(
                were.toArray(), playback.recording().inputLog().inputs().toArray());
        return firstChange < 0 ? List.of() : were.subList(firstChange, were.size());
    }

    private boolean isGenerated(Lesson lesson, Setup setup) {
        Setup made = generated.get(lesson);
        return made != null && !differ(lesson, setup, made);
    }

    private static boolean differ(Lesson lesson, Setup one, Setup other) {
        return !lesson.differences(one, other).isEmpty();
    }
}
