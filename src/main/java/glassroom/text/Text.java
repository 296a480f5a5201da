package glassroom.text;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something to say, not yet put into a language. {@link Language#say} describes the templates. */
public sealed interface Text {
    Text NONE = plain("");

    /** A bundle's template, whose key starts with the bundle's name. */
    record Message(String key, Map<String, ?> values) implements Text {}

    /** A template of symbols and numbers that reads the same in every language. */
    record Formula(String template, Map<String, ?> values) implements Text {}

    /** Words that came in both languages from elsewhere, such as the compiler's. */
    record Translated(String english, String japanese) implements Text {}

    /** A message whose template refers to the values as {0}, {1} and so on. */
    static Text of(String key, @Nullable Object... values) {
        return new Message(key, numbered(values));
    }

    static Text formula(String template, @Nullable Object... values) {
        return new Formula(template, numbered(values));
    }

    /** One value, such as a number or a user's own words, shown as it is. */
    static Text plain(@Nullable Object value) {
        return formula("{0}", value);
    }

    private static Map<String, ?> numbered(@Nullable Object... values) {
        Map<String, @Nullable Object> numbered = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            numbered.put(Integer.toString(i), values[i]);
        }
        return numbered;
    }
}
