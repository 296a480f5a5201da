package glassroom.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments of a source file, which the compiler's trees leave out. */
public final class Comments {
    private static final Pattern LITERAL_OR_COMMENT = Pattern.compile(
            "(?s:\"\"\".*?\"\"\")|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|(//.*|(?s:/\\*.*?\\*/))");

    /** A comment's words on one line. Of Javadoc, the first sentence. */
    public record Comment(int start, int end, String words) {}

    private final String text;
    private final List<Comment> all = new ArrayList<>();

    Comments(String text) {
        this.text = text;
        Matcher found = LITERAL_OR_COMMENT.matcher(text);
        while (found.find()) {
            if (found.group(1) != null) {
                all.add(new Comment(found.start(), found.end(), words(found.group(1))));
            }
        }
    }

    /** The whole file. */
    String text() {
        return text;
    }

    List<Comment> between(int from, int to) {
        return all.stream()
                .filter(comment -> from <= comment.start && comment.end <= to)
                .toList();
    }

    /** The comment that ends just before a position. */
    Optional<Comment> above(int position) {
        return between(0, position).stream()
                .reduce((earlier, later) -> later)
                .filter(comment -> text.startsWith("/**", comment.start)
                        && text.substring(comment.end, position).isBlank());
    }

    /** The next such character that is in no comment. */
    int find(char wanted, int from) {
        int at = text.indexOf(wanted, from);
        return all.stream().anyMatch(comment -> comment.start <= at && at < comment.end) ? find(wanted, at + 1) : at;
    }

    /** Javadoc's tags give way to what they hold. */
    static String plain(String words) {
        return words.replaceAll("\\{@\\w+ #?([^}]*)}", "$1").strip();
    }

    private static String words(String comment) {
        if (comment.startsWith("//")) {
            return plain(comment.substring(2));
        }
        String body = comment.substring(2, comment.length() - 2)
                .replaceAll("(?m)^\\s*\\*", "")
                .replaceAll("\\s+", " ");
        return plain(body.replaceFirst("(?<=[.?!]) [A-Z<].*| @.*", ""));
    }
}
