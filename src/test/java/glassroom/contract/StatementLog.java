package glassroom.contract;

import glassroom.chapters.Chapters;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@link LoggedCode} reports to. It is loaded with that code, so it takes and gives only the JDK's types. */
public final class StatementLog {
    /** How many statements that no listing shows are running. */
    public static int hidden;

    private static List<Set<String>> log = new ArrayList<>(List.of(new HashSet<>()));

    private StatementLog() {}

    public static void ran(String statement) {
        if (hidden == 0) {
            log.get(log.size() - 1).add(statement);
        }
    }

    /** For each of a topic's cases, the statements that ran before each step, and then those after the last. */
    public static List<List<Set<String>>> of(String topicId) {
        Topic<?, ?> topic = Chapters.topic(topicId);
        return BreakpointContractTest.cases(topic).stream()
                .map(setup -> of(topic, setup))
                .toList();
    }

    private static <I> List<Set<String>> of(Topic<I, ?> topic, Setup setup) {
        I input = topic.input(setup);
        List<Set<String>> own = new ArrayList<>(List.of(new HashSet<>()));
        log = own;
        hidden = 0;
        topic.algorithm().run(input, Probe.reporting(setup.pitfalls(), step -> own.add(new HashSet<>())));
        log = new ArrayList<>(List.of(new HashSet<>()));
        return own;
    }
}
