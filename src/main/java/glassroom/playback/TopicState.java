package glassroom.playback;

import glassroom.lesson.Example;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One topic as the user left it.
 *
 * @param example the example on show, until it is edited
 * @param setAside the detached diagram that waits while this one follows the game
 */
public record TopicState(
        Topic<?, ?> topic,
        Setup setup,
        Link link,
        @Nullable Example example,
        @Nullable TopicState setAside) {
    /** How the diagram stands to the game. */
    public enum Link {
        /** On its first example, until the learner's first move in the game. */
        WAITING,
        FOLLOWING,
        /** A what-if of the learner's own. */
        DETACHED
    }

    public TopicState(Topic<?, ?> topic, Setup setup, Link link, @Nullable Example example) {
        this(topic, setup, link, example, null);
    }

    static TopicState fresh(Topic<?, ?> topic) {
        Example first = topic.examples().get(0);
        return new TopicState(topic, topic.complete(first.setup(topic)), Link.WAITING, first);
    }

    /** The diagram that the user made, whether it is on show or set aside. An example as it came is not theirs. */
    public Optional<TopicState> own() {
        return Optional.ofNullable(link == Link.DETACHED ? this : setAside)
                .filter(topicState -> !topicState.isExample());
    }

    public List<Pitfall> pitfallsOn() {
        return topic.pitfalls().stream().filter(setup::isOn).toList();
    }

    /** The example on show, as long as what is said about it holds: no setting or pitfall has changed it. */
    public Optional<Example> unchangedExample() {
        return Optional.ofNullable(example).filter(shown -> {
            Setup original = topic.complete(shown.setup(topic));
            return topic.settings().stream()
                            .filter(setting -> setting.place() != Setting.Place.HIDDEN)
                            .filter(setting -> setting.place() != Setting.Place.OVERLAYS)
                            .allMatch(setting -> setup.get(setting).equals(original.get(setting)))
                    && pitfallsOn().isEmpty();
        });
    }

    /** The question that it poses, if it compares two runs. */
    public Optional<Text> comparison() {
        return topic.comparison(setup);
    }

    TopicState with(Setup newSetup) {
        return new TopicState(topic, topic.complete(newSetup), link, example, setAside);
    }

    /** With an edit of the user's. One that changes more than the view makes it their own diagram. */
    TopicState edited(Setup newSetup) {
        TopicState next = with(newSetup);
        return topic.differences(setup, next.setup).isEmpty()
                ? next
                : new TopicState(topic, next.setup, Link.DETACHED, null);
    }

    /** Follows the game, with a detached diagram set aside. */
    TopicState following() {
        return new TopicState(topic, setup, Link.FOLLOWING, null, link == Link.DETACHED ? this : setAside);
    }

    /** Stops following: back on the diagram that was set aside, or else staying on this call. */
    TopicState detached() {
        return setAside == null ? new TopicState(topic, setup, Link.DETACHED, example) : setAside;
    }

    /** Follows a call with these settings. It keeps its own view settings, and the pitfalls that the game lacks. */
    TopicState calledWith(Setup call, Game<?> game) {
        List<Setting<?>> own = topic.settings().stream()
                .filter(setting -> setting.effect() == Setting.Effect.VIEW && !call.has(setting))
                .toList();
        List<Pitfall> diagramOnly = topic.pitfalls().stream()
                .filter(pitfall -> !game.pitfalls().contains(pitfall))
                .toList();
        return following().with(call.taking(own, setup).takingPitfalls(diagramOnly, setup));
    }

    private boolean isExample() {
        return example != null
                && topic.differences(setup, topic.complete(example.setup(topic)))
                        .isEmpty();
    }
}
