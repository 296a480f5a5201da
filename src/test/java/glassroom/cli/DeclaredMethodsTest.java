package glassroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Starters;
import glassroom.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeclaredMethodsTest {
    @ParameterizedTest
    @MethodSource("glassroom.cli.CheckCommandTest#topics")
    void everyStarterIsKnownByItsMethodsAlone(String id) {
        Topic<?, ?> topic = Chapters.topic(id);
        Starters starters = new Starters(topic.exercise(), Language.EN);
        for (String source : starters.all()) {
            DeclaredMethods declared = new DeclaredMethods(source.replace(starters.className(), "Renamed"));

            assertThat(declared.bestOf(Chapters.of(topic).allTopics()))
                    .as(source)
                    .containsExactly(topic);
        }
    }

    @Test
    void commentsTextsAndCallsDeclareNothing() {
        String source = """
            class A {
                // static int turned(int mask, int turns)
                /* static int turned(int mask, int turns) */
                static final String TEXT = "\\" static int turned(";
                static final int CALL = turned(1, 2);
                char quote = '"';""";
        Topic<?, ?> mask = Chapters.topic("mask");

        assertThat(new DeclaredMethods(source).fits(mask)).isFalse();
        assertThat(new DeclaredMethods(source + " static public int turned (").fits(mask))
                .isTrue();
    }
}
