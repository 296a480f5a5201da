package glassroom.chapters;

import glassroom.chapters.blocks.BlocksChapter;
import glassroom.chapters.bullets.BulletsChapter;
import glassroom.chapters.gaps.GapsChapter;
import glassroom.chapters.rain.RainChapter;
import glassroom.chapters.room.RoomChapter;
import glassroom.chapters.room.path.PathTopic;
import glassroom.lesson.Chapter;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;

/** The one list of chapters. */
public final class Chapters {
    public static final List<Chapter> ALL = List.of(
            RoomChapter.CHAPTER,
            RainChapter.CHAPTER,
            BlocksChapter.CHAPTER,
            BulletsChapter.CHAPTER,
            GapsChapter.CHAPTER);

    /** The topic that a map file opens in. */
    public static final Topic<?, ?> MAP_TOPIC = PathTopic.TOPIC;

    private Chapters() {}

    public static List<Lesson> lessons() {
        return ALL.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
    }

    public static List<Topic<?, ?>> topics() {
        return ALL.stream().flatMap(chapter -> chapter.topics().stream()).toList();
    }

    /** The games and all the topics, the open-ended ones too. */
    public static List<Lesson> allLessons() {
        return ALL.stream().flatMap(chapter -> chapter.allLessons().stream()).toList();
    }

    /** The taught topics and the open-ended ones. */
    public static List<Topic<?, ?>> allTopics() {
        return ALL.stream().flatMap(chapter -> chapter.allTopics().stream()).toList();
    }

    public static List<Game<?>> games() {
        return ALL.stream().<Game<?>>map(Chapter::game).toList();
    }

    public static Lesson lesson(String typed) {
        return Names.pick(typed, allLessons(), Lesson::id, Text.of("input.kind.lesson"));
    }

    public static Topic<?, ?> topic(String typed) {
        return Names.pick(typed, allTopics(), Lesson::id, Text.of("input.kind.topic"));
    }

    public static Game<?> game(String typed) {
        return Names.pick(typed, games(), Lesson::id, Text.of("input.kind.game"));
    }

    public static Chapter of(Lesson lesson) {
        return ALL.stream()
                .filter(chapter -> chapter.allLessons().contains(lesson))
                .findFirst()
                .orElseThrow();
    }
}
