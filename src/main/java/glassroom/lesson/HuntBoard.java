package glassroom.lesson;

import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a game is played in a bug hunt. It is the same whichever bug is hidden, so it points to none of them.
 *
 * @param suspects the pitfalls that each show here within a minute of play
 */
public record HuntBoard(Setup setup, List<Pitfall> suspects) {
    public static HuntBoard of(Game<?> game, Setup setup, String... suspects) {
        return new HuntBoard(setup, Stream.of(suspects).map(game::pitfall).toList());
    }

    /** With only the suspects that belong to some topics. */
    public HuntBoard within(List<Topic<?, ?>> topics) {
        return new HuntBoard(
                setup,
                suspects.stream()
                        .filter(suspect -> topics.stream()
                                .anyMatch(topic -> topic.pitfalls().contains(suspect)))
                        .toList());
    }
}
