package glassroom.guard;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Budget;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
    static Stream<Topic<?, ?>> topics() {
        return Chapters.ALL.stream().flatMap(chapter -> chapter.allTopics().stream());
    }

    @ParameterizedTest
    @MethodSource("topics")
    void everyTypeInReachHasASentenceAndMembers(Topic<?, ?> topic) {
        List<Reference.Entry> entries = Reference.of(topic.exercise());
        assertThat(entries)
                .extracting(Reference.Entry::name)
                .containsAll(topic.exercise().types().stream()
                        .map(Class::getSimpleName)
                        .toList());
        for (Reference.Entry entry : entries) {
            assertThat(entry.members()).as(entry.name()).isNotEmpty().noneMatch(member -> member.contains("arg0"));
            for (Language language : Language.values()) {
                assertThat(language.say(entry.sentence())).isNotBlank();
            }
        }
    }

    @Test
    void itListsWhatTheGuardAllowsAndNoMore() {
        Map<String, List<String>> members = Reference.of(VisionTopic.TOPIC.exercise()).stream()
                .collect(Collectors.toMap(Reference.Entry::name, Reference.Entry::members));
        assertThat(members.get("Verdict"))
                .containsExactly("Verdict.SEEN", "Verdict.RANGE", "Verdict.ANGLE", "Verdict.WALL");
        assertThat(members.get("Sight"))
                .containsExactly(
                        "new Sight(double distance, double angle, Verdict verdict)",
                        "double distance()",
                        "double angle()",
                        "Verdict verdict()",
                        "boolean sees()");
        assertThat(members.get("Grid"))
                .contains("boolean isWall(Cell cell)")
                .noneMatch(member -> member.contains(" with("));
        assertThat(members.get("Angles")).contains("double Angles.wrap(double degrees)");
    }

    @Test
    void itStatesTheLimits() {
        assertThat(Language.EN.say(Text.plain(Reference.notes()))).contains(Budget.UNITS / 1_000_000 + " million");
        assertThat(Language.JA.say(Text.plain(Reference.notes()))).contains(Budget.UNITS / 10_000 + " 万");
    }
}
