package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A scene stores its step as a number. If a topic's steps must change, older scenes need a migration. */
class StepNumbersTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/scenes/v1/steps.txt", delimiter = '|')
    void eachNumberMeansTheStepThatItMeantInVersionOne(String typed, String labels) {
        String[] words = (typed + " ").split(" ", 2);
        Topic<?, ?> topic = Chapters.topic(words[0]);
        Run run = topic.run(topic.complete(topic.read(words[1])));

        assertThat(IntStream.range(0, run.size())
                        .mapToObj(index -> run.step(index).label()))
                .containsExactly(labels.split(" "));
    }
}
