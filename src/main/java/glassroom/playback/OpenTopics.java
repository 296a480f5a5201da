package glassroom.playback;

import glassroom.lesson.Example;
import glassroom.lesson.Implementations;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.playback.TopicState.Link;
import glassroom.playback.stepping.Observer;
import glassroom.playback.stepping.Stepper;
import glassroom.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chapter's topics as the user left them. It keeps the stepper on the one in use, and that one in step with the game. */
final class OpenTopics {
    private final Playback<?> playback;
    private final Stepper stepper;
    private final Map<Topic<?, ?>, TopicState> visited = new LinkedHashMap<>();
    private TopicState topicState;
    private @Nullable Setup followed;
    private int opened;
    private @Nullable TopicState compared;
    private Optional<Example> unchangedExample = Optional.empty();

    OpenTopics(Topic<?, ?> first, Playback<?> playback, Observer observer) {
        this.playback = playback;
        topicState = fresh(first);
        stepper = new Stepper(topicState.topic(), topicState.setup(), observer);
    }

    Stepper stepper() {
        return stepper;
    }

    TopicState current() {
        return topicState;
    }

    /** The caption asks in every frame, and finding out reads the example's settings afresh, so the answer is kept. */
    Optional<Example> unchangedExample() {
        if (!topicState.equals(compared)) {
            compared = topicState;
            unchangedExample = topicState.unchangedExample();
        }
        return unchangedExample;
    }

    /** The current one first. */
    List<TopicState> all() {
        return Stream.concat(
                        Stream.of(topicState),
                        visited.values().stream().filter(other -> !other.topic().equals(topicState.topic())))
                .toList();
    }

    /** A topic's state, if it has been visited. */
    Optional<TopicState> of(Topic<?, ?> topic) {
        return Optional.ofNullable(topicState.topic().equals(topic) ? topicState : visited.get(topic));
    }

    void select(Topic<?, ?> topic) {
        visited.put(topicState.topic(), topicState);
        TopicState next = visited.computeIfAbsent(topic, this::fresh);
        // Someone who has paused a game that they were following wants to see this tick in the next topic too.
        if (next.link() == Link.WAITING
                && topicState.link() == Link.FOLLOWING
                && playback.mode() == Playback.Mode.PAUSED
                && shownCall(topic).isPresent()) {
            next = next.following();
        }
        show(next.with(withGamesPitfalls(topic, next.setup())));
    }

    /** Shows a topic's run at its end. */
    void show(TopicState next) {
        visited.put(topicState.topic(), topicState);
        topicState = next;
        followed = null;
        showToTheEnd();
    }

    private void showToTheEnd() {
        stepper.show(topicState.topic(), topicState.setup(), implementations());
    }

    /** In the past, a diagram stops following and stays on its call, so that it shows what new code makes of that. */
    void showLatestCode() {
        if (topicState.link() == Link.FOLLOWING && playback.isInPast() && topicState.setAside() == null) {
            stopFollowing();
        }
    }

    /** A diagram that follows the game has the code of the tick on show. Any other has the latest. */
    private Implementations implementations() {
        return topicState.link() == Link.FOLLOWING ? playback.frame().implementations() : playback.running();
    }

    /** Shows a diagram that has nothing to do with the one before. */
    void open(TopicState next) {
        opened++;
        show(next);
    }

    int opened() {
        return opened;
    }

    void show(Example example) {
        Topic<?, ?> topic = topicState.topic();
        Setup setup = example.setup(topic).takingPitfalls(topic.pitfalls(), topicState.setup());
        open(new TopicState(topic, topic.complete(setup), Link.DETACHED, example));
    }

    /** Shows a call at its deciding step, and goes on following when the game makes the next. */
    void show(Why why) {
        select(why.topic());
        topicState = topicState.calledWith(why.setup(), playback.game());
        followed = shownCall(why.topic()).orElse(null);
        stepper.show(why, topicState.setup(), implementations());
    }

    /** Takes an edit of the topic on show, with the cursor left where it is unless a new comparison begins. */
    void rerun(TopicState edited) {
        Optional<Text> before = topicState.comparison();
        topicState = edited;
        stepper.rerun(topicState.setup(), implementations());
        if (!topicState.comparison().equals(before)) {
            startIfComparing();
        }
    }

    /** A comparison opens before its conclusion. A game that it follows is frozen, so that the call stays put. */
    void startIfComparing() {
        if (topicState.comparison().isPresent()) {
            if (topicState.link() == Link.FOLLOWING) {
                playback.setMode(Playback.Mode.PAUSED);
            }
            stepper.seek(0);
        }
    }

    void startFollowing() {
        topicState = topicState.following();
        followed = null;
    }

    void stopFollowing() {
        TopicState next = topicState.detached();
        if (topicState.setAside() == null) {
            topicState = next;
        } else {
            show(next.with(withGamesPitfalls(next.topic(), next.setup())));
        }
    }

    /** Takes these topic states in place of all others, and shows the first. */
    void restore(List<TopicState> all) {
        show(all.get(0));
        visited.clear();
        all.forEach(each -> visited.put(each.topic(), each));
    }

    /** Makes a topic that follows the game stay at its step until the game's next call. */
    void hold(int step) {
        followed = shownCall(topicState.topic()).orElse(null);
        stepper.seek(step);
    }

    /** Shows the game's latest call whenever that is a new one. Once the game has none, the old one goes too. */
    void follow() {
        if (!stepper.implementations().equals(implementations())) {
            showToTheEnd();
        }
        if (topicState.link() != Link.FOLLOWING) {
            return;
        }
        Topic<?, ?> topic = topicState.topic();
        Setup call = shownCall(topic).orElse(null);
        if (!Objects.equals(call, followed)) {
            show(topicState.calledWith(call == null ? fresh(topic).setup() : call, playback.game()));
            followed = call;
        }
    }

    /** The settings of the call that the game shows, under the pitfalls that are on now. */
    private Optional<Setup> shownCall(Topic<?, ?> topic) {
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
    TopicState fresh(Topic<?, ?> topic) {
        TopicState first = TopicState.fresh(topic);
        List<Setting<?>> toolbar = shared(topic).stream()
                .filter(setting -> setting.place() == Setting.Place.TOOLBAR
                        && playback.setup().has(setting))
                .toList();
        return first.with(withGamesPitfalls(topic, first.setup().taking(toolbar, playback.setup())));
    }
}
