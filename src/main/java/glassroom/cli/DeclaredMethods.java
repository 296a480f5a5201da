package glassroom.cli;

import glassroom.guard.Signatures;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Starters;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which topic a source is meant for by the names in it. That takes no compiler, and works while it has errors. */
final class DeclaredMethods {
    private static final Pattern WORD = Pattern.compile("//|/\\*|[\"'(){};=]|[\\p{L}\\w$]++");

    private final Set<String> methods = new HashSet<>();
    private final Set<String> classes = new HashSet<>();

    DeclaredMethods(String source) {
        Matcher words = WORD.matcher(source);
        String before = "";
        boolean isStatic = false;
        for (int at = 0; at < source.length() && words.find(at); ) {
            String word = words.group();
            at = words.end();
            switch (word) {
                case "//" -> at = after("\n", source, at);
                case "/*" -> at = after("*/", source, at);
                case "\"", "'" -> at = after(word, source, at);
                case "static" -> isStatic = true;
                case "(", ")", "{", "}", ";", "=" -> {
                    if (isStatic && word.equals("(")) {
                        methods.add(before);
                    }
                    isStatic = false;
                }
                default -> {
                    if (before.equals("class")) {
                        classes.add(word);
                    }
                    before = word;
                }
            }
        }
    }

    /** Whether it has every method that the topic needs. */
    boolean fits(Topic<?, ?> topic) {
        return methods.containsAll(needed(topic));
    }

    /** The topics that it fits best: one, unless it fits none or several equally well. */
    List<Topic<?, ?>> bestOf(List<Topic<?, ?>> topics) {
        Comparator<Topic<?, ?>> likelier = Comparator.<Topic<?, ?>, Boolean>comparing(this::fits)
                .thenComparing(this::isNamedFor)
                .thenComparing(this::shared);
        List<Topic<?, ?>> possible = topics.stream()
                .filter(topic -> isNamedFor(topic) || shared(topic) > 0)
                .toList();
        return possible.stream()
                .filter(topic -> possible.stream().allMatch(other -> likelier.compare(topic, other) >= 0))
                .toList();
    }

    /** The names of the methods that may not be left out. */
    static List<String> needed(Topic<?, ?> topic) {
        return Signatures.of(topic.exercise().methods()).stream()
                .filter(method -> !method.isDefault())
                .map(Method::getName)
                .distinct()
                .toList();
    }

    private boolean isNamedFor(Topic<?, ?> topic) {
        return classes.contains(Starters.className(topic));
    }

    private long shared(Topic<?, ?> topic) {
        return needed(topic).stream().filter(methods::contains).count();
    }

    /** Where a comment or a literal ends. A literal ends with its line at the latest. */
    private static int after(String close, String source, int from) {
        boolean isLiteral = close.equals("\"") || close.equals("'");
        int at = from;
        while (at < source.length() && !source.startsWith(close, at) && !(isLiteral && source.charAt(at) == '\n')) {
            at += isLiteral && source.charAt(at) == '\\' ? 2 : 1;
        }
        return at + close.length();
    }
}
