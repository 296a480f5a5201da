package glassroom.glossary;

import glassroom.text.Language;
import glassroom.text.TextSupport;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All the terms of {@code messages/glossary.properties}, in one language. It is for the user interface's thread. */
public final class Glossary {
    private static final Map<Language, Glossary> LOADED = new EnumMap<>(Language.class);

    private final List<Term> terms;
    private final Map<List<String>, TermFinder> finders = new LinkedHashMap<>();

    private Glossary(Language language) {
        terms = Stream.of(language.say("glossary.terms").split(" ", -1))
                .map(id -> read(id, language))
                .sorted(Comparator.comparing(term -> folded(term.headword())))
                .toList();
    }

    public static Glossary in(Language language) {
        return LOADED.computeIfAbsent(language, Glossary::new);
    }

    /** In the order of their headwords. */
    public List<Term> terms() {
        return terms;
    }

    /** Finds the terms of some lessons, given by their ids. */
    public TermFinder finder(List<String> lessons) {
        return finders.computeIfAbsent(
                lessons,
                fresh -> new TermFinder(
                        terms.stream().filter(term -> term.belongsTo(lessons)).toList()));
    }

    /** The terms that are spelled as typed, then those with it in a spelling, then those with it in their meaning. */
    public List<Term> search(String typed) {
        String wanted = folded(typed).strip();
        return Stream.of(
                        terms.stream()
                                .filter(term -> term.spellings().stream()
                                        .map(Glossary::folded)
                                        .anyMatch(wanted::equals)),
                        terms.stream()
                                .filter(term -> folded(String.join("\n", term.spellings()))
                                        .contains(wanted)),
                        terms.stream().filter(term -> folded(term.meaning()).contains(wanted)))
                .flatMap(found -> found)
                .collect(Collectors.toCollection(LinkedHashSet::new))
                .stream()
                .toList();
    }

    private static Term read(String id, Language language) {
        String key = "glossary.term." + id;
        String lessons = language.say(key + ".lessons");
        return new Term(
                id,
                List.of(language.say(key + ".spellings").split(", ", -1)),
                lessons.equals("*") ? List.of() : List.of(lessons.split(" ", -1)),
                language.say(key));
    }

    private static String folded(String text) {
        return TextSupport.PROVIDED.normalized(text).toLowerCase(Locale.ROOT);
    }
}
