package glassroom.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.files.platform.JdkText;
import glassroom.lesson.Chapter;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GlossaryTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            EN ; path    ; f = g + h                        ; f g h
            EN ; path    ; G is off the graph               ; ''
            EN ; hit     ; f = g + h                        ; ''
            EN ; gap     ; 2|j| / g                         ; absolute gravity
            EN ; path    ; Heuristics: Octile               ; heuristic octile
            EN ; path    ; the open list                    ; open-list
            EN ; turn    ; 3px, 60 px/s, 2 rad, radius      ; px px-per-second rad
            EN ; aim     ; atan2, not atan                  ; atan2 atan
            EN ; vectors ; |a| = 5                          ; length
            EN ; flood   ; mask & side && more              ; mask and
            EN ; gap     ; mask & side                      ; layer-mask
            EN ; gap     ; the player                       ; ''
            JA ; gap     ; プレイヤーのレイはレイヤー 1 に当たる ; ray layer
            JA ; turn    ; dtを掛ける                        ; dt
            JA ; vectors ; 単位ベクトルの射影                 ; unit-vector projection
            """)
    void findsWholeWordsWithTheMeaningThatTheyHaveInTheLesson(
            Language language, String lesson, String text, String ids) {
        List<Mention> mentions = Glossary.in(language).finder(List.of(lesson)).mentions(text);
        assertThat(String.join(
                        " ",
                        mentions.stream().map(mention -> mention.term().id()).toList()))
                .isEqualTo(ids);
    }

    @Test
    void aMentionCoversItsPluralAndIsRemembered() {
        TermFinder finder = Glossary.in(Language.EN).finder(List.of("path"));
        String text = "Two Waypoints.";
        assertThat(finder.mentions(text).get(0).spellingIn(text)).isEqualTo("Waypoints");
        assertThat(Glossary.in(Language.EN).finder(List.of("path")).mentions(text))
                .isSameAs(finder.mentions(text));
    }

    @Test
    void searchPutsTheWordItselfFirstAndTakesFullWidthLetters() {
        assertThat(Glossary.in(Language.EN).search(" H").get(0).id()).isEqualTo("h");
        assertThat(Glossary.in(Language.JA).search("ｓｒｓ")).extracting(Term::id).containsExactly("srs");
        assertThat(Glossary.in(Language.EN).search("chess"))
                .extracting(Term::id)
                .containsExactly("chebyshev");
    }

    @ParameterizedTest
    @EnumSource
    void aSpellingHasOneMeaningInATopicAndItsGame(Language language) {
        for (Chapter chapter : Chapters.ALL) {
            for (Topic<?, ?> topic : chapter.topics()) {
                assertThat(Glossary.in(language).terms().stream()
                                .filter(term -> term.belongsTo(
                                        List.of(topic.id(), chapter.game().id())))
                                .flatMap(term -> term.spellings().stream()))
                        .as(topic.id())
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void theListHasEveryTermOfTheBundleAndEachNamesRealLessons() {
        List<Term> terms = Glossary.in(Language.EN).terms();
        assertThat(terms.stream().map(term -> "glossary.term." + term.id()))
                .containsExactlyInAnyOrderElementsOf(JdkText.bundle(Language.EN, "glossary").keySet().stream()
                        .filter(key -> key.matches("glossary\\.term\\.[^.]+"))
                        .toList());
        assertThat(terms.stream().flatMap(term -> term.lessons().stream()))
                .isSubsetOf(Chapters.ALL.stream()
                        .flatMap(chapter -> chapter.lessons().stream())
                        .map(Lesson::id)
                        .toList());
    }
}
