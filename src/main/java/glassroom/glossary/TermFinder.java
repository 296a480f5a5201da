package glassroom.glossary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds terms in text, as whole words. Where two begin together, the longer wins. */
public final class TermFinder {
    /** Live numbers make new strings without end. */
    private static final int MOST_REMEMBERED = 4096;

    /** @param isWord false for a symbol or a name, whose case matters and which has no plural */
    private record Spelling(String text, boolean isWord, Term term) {}

    private final Map<Character, List<Spelling>> byInitial = new LinkedHashMap<>();
    private final Map<String, List<Mention>> remembered = new LinkedHashMap<>();

    TermFinder(List<Term> terms) {
        for (Term term : terms) {
            for (String text : term.spellings()) {
                byInitial
                        .computeIfAbsent(Character.toLowerCase(text.charAt(0)), initial -> new ArrayList<>())
                        .add(new Spelling(text, text.matches("[a-z][a-z '-]+[a-z]"), term));
            }
        }
        byInitial
                .values()
                .forEach(spellings -> spellings.sort(
                        Comparator.comparingInt(spelling -> -spelling.text().length())));
    }

    /** From left to right, with no overlaps. */
    public List<Mention> mentions(String text) {
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(text, this::scan);
    }

    private List<Mention> scan(String text) {
        List<Mention> found = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            Mention mention = splitsAWord(text, at) ? null : mentionAt(text, at);
            if (mention == null) {
                at++;
            } else {
                found.add(mention);
                at = mention.end();
            }
        }
        return List.copyOf(found);
    }

    private @Nullable Mention mentionAt(String text, int start) {
        for (Spelling spelling : byInitial.getOrDefault(Character.toLowerCase(text.charAt(start)), List.of())) {
            int length = spelling.text().length();
            if (text.regionMatches(spelling.isWord(), start, spelling.text(), 0, length)) {
                int end = start + length + (spelling.isWord() && text.startsWith("s", start + length) ? 1 : 0);
                if (!splitsAWord(text, end)) {
                    return new Mention(spelling.term(), start, end);
                }
            }
        }
        return null;
    }

    /** Japanese has no spaces, but a run of katakana is one word: the レイ in プレイヤー is no ray. Nor is && an &. */
    private static boolean splitsAWord(String text, int at) {
        if (at == 0 || at == text.length()) {
            return false;
        }
        char before = text.charAt(at - 1);
        char after = text.charAt(at);
        return (isLatin(before) && (isLatin(after) || Character.isDigit(after)))
                || (isKatakana(before) && isKatakana(after))
                || (before == '&' && after == '&');
    }

    private static boolean isLatin(char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    }

    private static boolean isKatakana(char letter) {
        return (letter >= 'ァ' && letter <= 'ヺ') || letter == 'ー';
    }
}
