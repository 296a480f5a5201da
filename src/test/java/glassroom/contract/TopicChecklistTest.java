package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.Example;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.text.Text;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The test to run first for a new topic: it lists, at once, everything that the topic still lacks. */
class TopicChecklistTest {
    private static final int LEAST_EXAMPLES = 4;

    @ParameterizedTest
    @MethodSource("glassroom.contract.TopicContractTest#topics")
    void lacksNothing(Topic<?, ?> topic) {
        List<String> lacks = lacks(topic);

        assertThat(lacks)
                .withFailMessage(() -> topic.id() + " still lacks:\n  " + String.join("\n  ", lacks))
                .isEmpty();
    }

    private static List<String> lacks(Topic<?, ?> topic) {
        Set<String> lacks = new LinkedHashSet<>();
        if (topic.examples().size() < LEAST_EXAMPLES) {
            lacks.add("it has " + topic.examples().size() + " examples, and needs " + LEAST_EXAMPLES);
        }
        look("its messages", () -> LessonContractTest.unsaid(LessonContractTest.declared(topic)), lacks);
        look("its steps", () -> LessonContractTest.unsaid(sentences(topic)), lacks);
        look("its listing", () -> ListingContractTest.faults(topic), lacks);
        look("its game", () -> gameFaults(topic), lacks);
        for (Example example : topic.examples()) {
            look("the diagram of " + example.id(), () -> diagramFaults(topic, example), lacks);
        }
        look("its problems", () -> problemFaults(topic), lacks);
        return List.copyOf(lacks);
    }

    /** A part that cannot even be looked at must not hide what the others lack. */
    private static void look(String part, Supplier<List<String>> faults, Set<String> lacks) {
        try {
            lacks.addAll(faults.get());
        } catch (RuntimeException | AssertionError failure) {
            lacks.add(part + ": " + failure);
        }
    }

    /** The sentence of each label that the examples reach, and of each run's end. */
    private static List<Text> sentences(Topic<?, ?> topic) {
        Map<String, Text> steps = new LinkedHashMap<>();
        List<Text> ends = new ArrayList<>();
        for (Example example : topic.examples()) {
            Setup setup = topic.complete(example.setup(topic));
            topic.result(
                    setup, Probe.reporting(Set.of(), step -> steps.putIfAbsent(step.label(), topic.narrate(step))));
            ends.add(topic.run(setup).summary());
        }
        return Stream.concat(steps.values().stream(), ends.stream()).toList();
    }

    private static List<String> gameFaults(Topic<?, ?> topic) {
        Game<?> game = Chapters.of(topic).game();
        List<String> faults = new ArrayList<>();
        if (Players.shownCalls(topic, Implementations.OURS).isEmpty()) {
            faults.add(game.id() + " never shows a call of it: make one with calls.run");
        }
        for (Pitfall pitfall : topic.pitfalls()) {
            if (game.pitfalls().contains(pitfall) && !Players.meet(topic, pitfall)) {
                faults.add(game.id() + " lists the pitfall " + pitfall.id() + ", which never changes an answer in it");
            }
        }
        return faults;
    }

    /** Draws the first step of each label, which reads that step's values by name. */
    private static List<String> diagramFaults(Topic<?, ?> topic, Example example) {
        Run run = topic.run(topic.complete(example.setup(topic)));
        Set<String> drawn = new HashSet<>();
        for (int index = 0; index < run.size(); index++) {
            if (drawn.add(run.step(index).label())) {
                StrictSurface.check(run.picture(index).apply(1));
            }
        }
        return List.of();
    }

    private static List<String> problemFaults(Topic<?, ?> topic) {
        Run run = topic.run(topic.complete(topic.problem(new Dice(1))));
        return IntStream.range(0, run.size())
                .mapToObj(run::question)
                .flatMap(Optional::stream)
                .findFirst()
                .map(question -> LessonContractTest.unsaid(List.of(question.prompt())))
                .orElse(List.of("its problems ask no question"));
    }
}
