package glassroom.playback;

import glassroom.lesson.Example;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Desk.Link;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chapter's topics as the user left them. It keeps the stepper on the one in use, and that one in step with the game. */
final class Desks {
    private final Playback<?> playback;
    private final Stepper stepper;
    private final Map<Topic<?, ?>, Desk> shelved = new LinkedHashMap<>();
    private Desk desk;
    private @Nullable Setup followed;

    Desks(Topic<?, ?> first, Playback<?> playback, Observer observer) {
        this.playback = playback;
        desk = fresh(first);
        stepper = new Stepper(desk.topic(), desk.setup(), observer);
    }

    Stepper stepper() {
        return stepper;
    }

    Desk current() {
        return desk;
    }

    /** The current one first. */
    List<Desk> all() {
        return Stream.concat(
                        Stream.of(desk),
                        shelved.values().stream().filter(other -> !other.topic().equals(desk.topic())))
                .toList();
    }

    /** A topic's desk, if it has been visited. */
    Optional<Desk> of(Topic<?, ?> topic) {
        return Optional.ofNullable(desk.topic().equals(topic) ? desk : shelved.get(topic));
    }

    void select(Topic<?, ?> topic) {
        shelved.put(desk.topic(), desk);
        Desk next = shelved.computeIfAbsent(topic, this::fresh);
        // Someone who has paused a game that they were following wants to see this tick in the next topic too.
        if (next.link() == Link.WAITING
                && desk.link() == Link.FOLLOWING
                && playback.mode() == Playback.Mode.PAUSED
                && lastCall(topic).isPresent()) {
            next = next.following();
        }
        show(next.with(withGamesPitfalls(topic, next.setup())));
    }

    /** Shows a desk's run at its end. */
    void show(Desk next) {
        shelved.put(desk.topic(), desk);
        desk = next;
        followed = null;
        stepper.show(desk.topic(), desk.setup());
    }

    void show(Example example) {
        Topic<?, ?> topic = desk.topic();
        Setup setup = example.setup(topic).takingPitfalls(topic.pitfalls(), desk.setup());
        show(new Desk(topic, topic.complete(setup), Link.DETACHED, example));
    }

    /** Shows a call at its deciding step, and goes on following when the game makes the next. */
    void show(Why call) {
        select(call.topic());
        desk = desk.calledWith(call.setup(), playback.game());
        followed = lastCall(call.topic()).orElse(null);
        stepper.show(call, desk.setup());
    }

    /** Takes an edit of the current desk, with the cursor left where it is. */
    void rerun(Desk edited) {
        desk = edited;
        stepper.rerun(desk.setup());
    }

    void startFollowing() {
        desk = desk.following();
        followed = null;
    }

    void stopFollowing() {
        Desk next = desk.detached();
        if (desk.setAside() == null) {
            desk = next;
        } else {
            show(next.with(withGamesPitfalls(next.topic(), next.setup())));
        }
    }

    /** Takes these desks in place of all others, and shows the first. */
    void restore(List<Desk> all) {
        show(all.get(0));
        shelved.clear();
        all.forEach(each -> shelved.put(each.topic(), each));
    }

    /** Makes a desk that follows the game stay at its step until the game's next call. */
    void hold(int step) {
        followed = lastCall(desk.topic()).orElse(null);
        stepper.seek(step);
    }

    /** Shows the game's latest call whenever that is a new one. */
    void follow() {
        Setup inputs = desk.link() == Link.FOLLOWING ? lastCall(desk.topic()).orElse(followed) : null;
        if (inputs != null && !inputs.equals(followed)) {
            show(desk.calledWith(inputs, playback.game()));
            followed = inputs;
        }
    }

    /** The settings of the call that the game shows, under the pitfalls that are on now. */
    private Optional<Setup> lastCall(Topic<?, ?> topic) {
        return playback.frame().shown(topic).map(call -> withGamesPitfalls(topic, call.setup()));
    }

    /** The settings that a topic has in common with the game. */
    List<Setting<?>> shared(Topic<?, ?> topic) {
        return topic.settings().stream()
                .filter(playback.game().settings()::contains)
                .toList();
    }

    List<Pitfall> sharedPitfalls(Topic<?, ?> topic) {
        return topic.pitfalls().stream()
                .filter(playback.game().pitfalls()::contains)
                .toList();
    }

    Setup withGamesPitfalls(Topic<?, ?> topic, Setup setup) {
        return setup.takingPitfalls(sharedPitfalls(topic), playback.setup());
    }

    /** A topic's first example, under the game's pitfalls and the choices that stand beside both pictures. */
    Desk fresh(Topic<?, ?> topic) {
        Desk first = Desk.fresh(topic);
        List<Setting<?>> toolbar = shared(topic).stream()
                .filter(setting -> setting.place() == Setting.Place.TOOLBAR
                        && playback.setup().has(setting))
                .toList();
        return first.with(withGamesPitfalls(topic, first.setup().taking(toolbar, playback.setup())));
    }
}
