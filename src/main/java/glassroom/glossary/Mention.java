package glassroom.glossary;

/** A term as it stands in a string, from {@code start} up to but not including {@code end}. */
public record Mention(Term term, int start, int end) {
    public boolean covers(int index) {
        return start <= index && index < end;
    }

    public String spellingIn(String text) {
        return text.substring(start, end);
    }
}
