package glassroom.lesson;

import java.util.List;
import java.util.stream.Stream;

/**
 * A game and the topics that explain it. The game gives the chapter its name.
 *
 * @param opening the topic that stands beside the game at first
 */
public record Chapter(Game<?> game, List<Topic<?, ?>> topics, Topic<?, ?> opening) {
    public Chapter(Game<?> game, List<Topic<?, ?>> topics) {
        this(game, topics, topics.get(0));
    }

    public List<Lesson> lessons() {
        return Stream.<Lesson>concat(Stream.of(game), topics.stream()).toList();
    }
}
