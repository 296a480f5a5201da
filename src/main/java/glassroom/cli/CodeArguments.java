package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.CodeFile;
import glassroom.lesson.Chapter;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Program;
import glassroom.text.BadInput;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the topic of each {@code --code}. */
final class CodeArguments {
    private static final Pattern NAMED = Pattern.compile("([\\p{L}-]+)=(.+)");

    /** One as it was typed: {@code F.java}, or {@code TOPIC=F.java}. */
    record Typed(@Nullable String topic, Path file) {
        static Typed parse(String word) {
            Matcher named = NAMED.matcher(word);
            return named.matches() && !new File(word).exists()
                    ? new Typed(named.group(1), Path.of(named.group(2)))
                    : new Typed(null, Path.of(word));
        }
    }

    private CodeArguments() {}

    /** Reads and compiles them. Throws {@link BadInput} unless each can run, for a topic of its own in the lesson's chapter. */
    static List<CodeArgument> load(List<String> words, Lesson lesson) {
        Map<Topic<?, ?>, CodeArgument> byTopic = new LinkedHashMap<>();
        for (String word : words) {
            CodeArgument code = read(Typed.parse(word), lesson, words.size() == 1);
            Topic<?, ?> topic = code.program().topic();
            Game<?> home = Chapters.of(topic).game();
            Game<?> game = Chapters.of(lesson).game();
            if (!home.equals(game)) {
                throw new BadInput("cli.code.otherGame", code.file().toString(), topic.id(), home.id(), game.id());
            }
            CodeArgument earlier = byTopic.put(topic, code);
            if (earlier != null) {
                throw new BadInput(
                        "cli.code.twice", earlier.file().toString(), code.file().toString(), topic.id());
            }
        }
        byTopic.values().forEach(CodeArgument::requireRunnable);
        return List.copyOf(byTopic.values());
    }

    private static CodeArgument read(Typed typed, Lesson lesson, boolean isAlone) {
        if (typed.topic() != null) {
            return CodeArgument.read(typed.file(), Chapters.topic(typed.topic()));
        } else if (isAlone && lesson instanceof Topic<?, ?> topic) {
            return CodeArgument.read(typed.file(), topic);
        }
        String source = CodeFile.read(typed.file());
        return new CodeArgument(
                typed.file(), new Program<>(topicOf(typed.file(), source, Chapters.of(lesson)), source));
    }

    private static Topic<?, ?> topicOf(Path file, String source, Chapter chapter) {
        DeclaredMethods declared = new DeclaredMethods(source);
        List<Topic<?, ?>> anywhere = declared.bestOf(Chapters.allTopics());
        List<Topic<?, ?>> here = declared.bestOf(chapter.allTopics());
        boolean isForeign =
                here.stream().noneMatch(declared::fits) && anywhere.stream().anyMatch(declared::fits);
        if (isForeign) {
            return anywhere.get(0);
        } else if (here.isEmpty()) {
            throw new BadInput(
                    "cli.code.noTopic", file.toString(), chapter.game().id(), ids(chapter.allTopics()));
        } else if (here.size() > 1) {
            throw new BadInput("cli.code.severalTopics", file.toString(), ids(here));
        }
        return here.get(0);
    }

    private static List<String> ids(List<Topic<?, ?>> topics) {
        return topics.stream().map(Topic::id).toList();
    }
}
