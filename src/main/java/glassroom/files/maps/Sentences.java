package glassroom.files.maps;

import glassroom.text.Text;
import java.util.List;

/** Joins the parts of a report or a refusal. */
final class Sentences {
    private Sentences() {}

    static Text sentences(Text first, List<Text> more) {
        return more.stream().reduce(first, (earlier, later) -> Text.of("maps.sentences", earlier, later));
    }

    /** The first items, and how many more there are. */
    static Text list(List<?> items, int most) {
        return items.size() <= most
                ? Text.plain(items)
                : Text.of("maps.more", items.subList(0, most), items.size() - most);
    }
}
