package glassroom.files.scenes;

import glassroom.lesson.Lesson;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.text.BadInput;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Writes the command line that opens the window on a lesson's settings. */
public final class OpenCommandLine {
    /** What the Windows command prompt takes, which is the least of the usual shells. */
    private static final int LONGEST = 8000;

    private static final Pattern SAFE_IN_ANY_SHELL = Pattern.compile("[\\w=,./+-]*");

    /** What some shell acts on even between double quotes. A learner's own words, such as a state's name, may hold it. */
    private static final Pattern UNSAFE_IN_QUOTES = Pattern.compile("[\"“”„$`\\\\%!]");

    private OpenCommandLine() {}

    /** Throws {@link BadInput} if no shell would take a line so long, or if one might run a part of it. */
    public static String opening(Lesson lesson, Setup setup, OptionalInt step) {
        List<String> words = new ArrayList<>(List.of("glassroom", "open", lesson.id()));
        for (Setting<?> setting : needed(lesson, setup)) {
            String pair = setting.name() + "=" + setup.typed(setting);
            if (UNSAFE_IN_QUOTES.matcher(pair).find()) {
                throw new BadInput("files.command.unsafe", setting.name());
            }
            words.add(quoted(pair));
        }
        lesson.pitfalls().stream().filter(setup::isOn).forEach(pitfall -> words.add("--pitfall " + pitfall.id()));
        step.ifPresent(index -> words.add("--step " + (index + 1)));
        String command = String.join(" ", words);
        if (command.length() > LONGEST) {
            throw new BadInput("files.command.long");
        }
        return command;
    }

    /** One word of a command, in quotes if a shell might split it. */
    public static String quoted(String word) {
        return SAFE_IN_ANY_SHELL.matcher(word).matches() ? word : '"' + word + '"';
    }

    /** A file's name as one word of a command, or a placeholder if a shell might run a part of it. */
    public static String fileWord(String name) {
        String word = name.replace(File.separatorChar, '/');
        return UNSAFE_IN_QUOTES.matcher(word).find() ? "FILE" : quoted(word);
    }

    /** Leaves out what the lesson would fill in anyway. One stays, because a bare name opens the lesson as it was left. */
    private static List<Setting<?>> needed(Lesson lesson, Setup setup) {
        List<Setting<?>> kept = new ArrayList<>(lesson.settings());
        kept.removeIf(setting -> !setup.has(setting));
        for (Setting<?> setting : List.copyOf(kept)) {
            List<Setting<?>> fewer =
                    kept.stream().filter(other -> !other.equals(setting)).toList();
            if (gives(lesson, fewer, setup)) {
                kept.remove(setting);
            }
        }
        if (kept.isEmpty()) {
            lesson.settings().stream()
                    .filter(one -> one.place() != Setting.Place.HIDDEN && gives(lesson, List.of(one), setup))
                    .findFirst()
                    .ifPresent(kept::add);
        }
        return kept;
    }

    private static boolean gives(Lesson lesson, List<Setting<?>> settings, Setup wanted) {
        try {
            Setup given = Setup.DEFAULTS;
            for (Setting<?> setting : settings) {
                given = given.withTyped(setting, wanted.typed(setting));
            }
            Setup filled = lesson.complete(given);
            return lesson.settings().stream()
                    .allMatch(setting -> filled.get(setting).equals(wanted.get(setting)));
        } catch (BadInput misfit) {
            return false;
        }
    }
}
