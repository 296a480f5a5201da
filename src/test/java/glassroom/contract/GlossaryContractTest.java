package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.files.platform.JdkText;
import glassroom.glossary.Glossary;
import glassroom.glossary.Term;
import glassroom.glossary.TermFinder;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The glossary's terms are found in what lessons really say and paint. */
class GlossaryContractTest {
    /** For each language and lesson, the ids of the terms that are found. */
    private static final Map<Language, Map<String, Set<String>>> FOUND = new EnumMap<>(Language.class);

    @BeforeAll
    static void readEveryLesson() {
        for (Language language : Language.values()) {
            Map<String, Set<String>> byLesson = new HashMap<>();
            Chapters.ALL.forEach(chapter -> chapter.lessons().forEach(lesson -> {
                TermFinder finder = Glossary.in(language).finder(List.of(lesson.id()));
                Set<String> ids = new HashSet<>();
                Stream.of(messages(lesson, language), painted(lesson, language), code(lesson, language))
                        .flatMap(texts -> texts)
                        .forEach(text -> finder.mentions(text)
                                .forEach(mention -> ids.add(mention.term().id())));
                byLesson.put(lesson.id(), ids);
            }));
            FOUND.put(language, byLesson);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyTermIsUsedSomewhere(Language language) {
        assertThat(Glossary.in(language).terms().stream().map(Term::id))
                .filteredOn(id -> Objects.requireNonNull(FOUND.get(language)).values().stream()
                        .noneMatch(ids -> ids.contains(id)))
                .as("terms that no lesson spells as the glossary does")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "turn, rad", "turn, dt", "turn, clamp", "laser, clamp", "aim, atan2", "vectors, length", "flood, and",
        "path, heuristic", "path, octile", "path, f", "rotate, srs", "states, leash", "gap, layer", "gaps, layer"
    })
    void theHardestAreFoundWhereTheyAreShown(String lesson, String id) {
        FOUND.forEach((language, byLesson) ->
                assertThat(byLesson.get(lesson)).as(language.name()).contains(id));
    }

    /** Without the names of their values and the bars of their choices, which no one sees. */
    private static Stream<String> messages(Lesson lesson, Language language) {
        ResourceBundle bundle = JdkText.bundle(language, lesson.id());
        return bundle.keySet().stream()
                .map(bundle::getString)
                .map(template -> template.matches("(?s).*\\{\\w+\\?.*") ? template.replace('|', ' ') : template)
                .map(template -> template.replaceAll("\\{\\w+", "{"));
    }

    private static Stream<String> code(Lesson lesson, Language language) {
        return lesson instanceof Topic<?, ?> topic
                ? topic.listing(topic.complete(Setup.DEFAULTS)).lines().stream().map(line -> line.in(language))
                : Stream.empty();
    }

    private static Stream<String> painted(Lesson lesson, Language language) {
        if (!(lesson instanceof Topic<?, ?> topic)) {
            return Stream.empty();
        }
        RenderOptions look = new RenderOptions(Theme.LIGHT, language, RenderOptions.USUAL_EM);
        return topic.examples().stream()
                .map(example -> topic.run(topic.complete(example.setup(topic))))
                .flatMap(run -> LessonPictures.steps(run)
                        .mapToObj(step -> run.picture(step).apply(1)))
                .map(picture -> new Painter(new StrictSurface()).paint(picture, new Box(0, 0, 900, 640), look, null))
                .flatMap(layout -> layout.texts().stream().map(Layout.PaintedText::text));
    }
}
