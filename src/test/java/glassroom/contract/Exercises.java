package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.lesson.Topic;
import glassroom.lesson.check.CheckResult;
import glassroom.lesson.check.Checker;
import glassroom.lesson.code.Program;
import glassroom.lesson.code.Starters;
import glassroom.lesson.settings.Setup;
import glassroom.text.Language;
import java.util.stream.Collectors;

/** What the tests of every exercise do with a source. */
public final class Exercises {
    private Exercises() {}

    public static <I, O> Program<I, O> compiled(Topic<I, O> topic, String source) {
        Program<I, O> program = new Program<>(topic, source);
        assertThat(program.errors().stream().map(error -> Language.EN.say(error.located())))
                .as(source)
                .isEmpty();
        return program;
    }

    public static CheckResult check(Topic<?, ?> topic, String source) {
        return Checker.check(compiled(topic, source), share -> {});
    }

    public static void assertPasses(Topic<?, ?> topic, String source) {
        CheckResult.Counterexample failure = check(topic, source).counterexample();
        assertThat(failure == null ? null : describe(topic, failure)).isNull();
    }

    public static CheckResult.Counterexample failure(Topic<?, ?> topic, String source) {
        CheckResult.Counterexample failure = check(topic, source).counterexample();
        assertThat(failure).as("a counterexample for%n%s", source).isNotNull();
        return failure;
    }

    /** The settings as they would be typed, and then the sentence. */
    public static String describe(Topic<?, ?> topic, CheckResult.Counterexample failure) {
        return typed(topic, failure.setup()) + ": " + Language.EN.say(failure.difference());
    }

    public static String typed(Topic<?, ?> topic, Setup setup) {
        return topic.differences(setup, topic.complete(Setup.DEFAULTS)).stream()
                .map(setting -> setting.name() + "=" + setup.typed(setting))
                .collect(Collectors.joining(" "));
    }

    public static String starter(Topic<?, ?> topic) {
        return new Starters(topic.exercise(), Language.EN).ours();
    }

    /** Our starter, with some words of it changed. */
    public static String starter(Topic<?, ?> topic, String from, String to) {
        assertThat(starter(topic)).contains(from);
        return starter(topic).replace(from, to);
    }
}
