package glassroom.lesson.quiz;

import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How much thought a question takes. */
public enum Level {
    /** The answer can be read off the picture. */
    READ,
    /** The answer is a value that the picture hides, to be typed or placed. */
    WORK_OUT,
    /** The answer follows from understanding the idea: what changes, or what would make it go otherwise. */
    REASON;

    /** What can be asked for: all levels, or one. */
    public static final List<Optional<Level>> CHOICES = Stream.concat(
                    Stream.of(Optional.<Level>empty()), Stream.of(values()).map(Optional::of))
            .toList();

    public static Text title(Optional<Level> choice) {
        return choice.map(level -> level.title()).orElse(Text.of("quiz.level.all"));
    }

    public Text title() {
        return Text.of("quiz.level." + Names.of(this));
    }
}
