package glassroom.chapters.gaps.gap;

import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.text.BadInput;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moving platforms as they are typed: left, top, width and height for each, or {@code none}. */
public record DecksType() implements Type<List<Box>> {
    private static final String NONE = "none";
    private static final int NUMBERS_PER_BOX = 4;

    @Override
    public List<Box> parse(String typed) {
        if (Names.same(typed, NONE)) {
            return List.of();
        }
        List<String> items = Numerals.items(typed);
        if (items.size() % NUMBERS_PER_BOX != 0) {
            throw new BadInput("gap.error.decks", typed);
        }
        return IntStream.iterate(0, i -> i < items.size(), i -> i + NUMBERS_PER_BOX)
                .mapToObj(i -> new Box(
                        Numerals.read(items.get(i), -FARTHEST, FARTHEST),
                        Numerals.read(items.get(i + 1), -FARTHEST, FARTHEST),
                        Numerals.read(items.get(i + 2), 1, FARTHEST),
                        Numerals.read(items.get(i + 3), 1, FARTHEST)))
                .toList();
    }

    @Override
    public String format(List<Box> decks) {
        return decks.isEmpty()
                ? NONE
                : decks.stream()
                        .flatMap(deck -> Stream.of(deck.x(), deck.y(), deck.width(), deck.height()))
                        .map(Numerals::write)
                        .collect(Collectors.joining(","));
    }

    @Override
    public Text usage() {
        return Text.plain("X,Y,W,H|none");
    }
}
