package glassroom.playback;

import glassroom.lesson.Example;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One topic as the user left it.
 *
 * @param example the example on show, until it is edited
 * @param setAside the detached diagram that waits while this one follows the game
 */
public record Desk(
        Topic<?, ?> topic,
        Setup setup,
        Link link,
        @Nullable Example example,
        @Nullable Desk setAside) {
    /** How the diagram stands to the game. */
    public enum Link {
        /** On its first example, until the learner's first move in the game. */
        WAITING,
        FOLLOWING,
        /** A what-if of the learner's own. */
        DETACHED
    }

    public Desk(Topic<?, ?> topic, Setup setup, Link link, @Nullable Example example) {
        this(topic, setup, link, example, null);
    }

    static Desk fresh(Topic<?, ?> topic) {
        Example first = topic.examples().get(0);
        return new Desk(topic, topic.complete(first.setup(topic)), Link.WAITING, first);
    }

    /** The diagram that the user made, whether it is on show or set aside. An example as it came is not theirs. */
    public Optional<Desk> own() {
        return Optional.ofNullable(link == Link.DETACHED ? this : setAside).filter(desk -> !desk.isExample());
    }

    Desk with(Setup newSetup) {
        return new Desk(topic, topic.complete(newSetup), link, example, setAside);
    }

    /** With an edit of the user's. One that changes more than the view makes it their own diagram. */
    Desk edited(Setup newSetup) {
        Desk next = with(newSetup);
        return topic.differences(setup, next.setup).isEmpty() ? next : new Desk(topic, next.setup, Link.DETACHED, null);
    }

    /** Follows the game, with a detached diagram set aside. */
    Desk following() {
        return new Desk(topic, setup, Link.FOLLOWING, null, link == Link.DETACHED ? this : setAside);
    }

    /** Stops following: back on the diagram that was set aside, or else staying on this call. */
    Desk detached() {
        return setAside == null ? new Desk(topic, setup, Link.DETACHED, example) : setAside;
    }

    /** With a game's inputs, seen through this desk's own view settings and the pitfalls that the game lacks. */
    Desk calledWith(Setup inputs, Game<?> game) {
        List<Setting<?>> own = topic.settings().stream()
                .filter(setting -> setting.effect() == Setting.Effect.VIEW && !inputs.has(setting))
                .toList();
        List<Pitfall> diagramOnly = topic.pitfalls().stream()
                .filter(pitfall -> !game.pitfalls().contains(pitfall))
                .toList();
        return following().with(inputs.taking(own, setup).takingPitfalls(diagramOnly, setup));
    }

    private boolean isExample() {
        return example != null
                && topic.differences(setup, topic.complete(example.setup(topic)))
                        .isEmpty();
    }
}
