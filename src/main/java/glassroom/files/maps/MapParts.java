package glassroom.files.maps;

import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * One way to take a map apart.
 *
 * @param topAt by column and row, the index of the uppermost part there, or -1
 */
public record MapParts(Kind kind, List<Part> all, IntBinaryOperator topAt) {
    private static final int MOST_LISTED = 100;

    public enum Kind {
        DIGITS,
        TILES,
        LAYERS;

        public Text text(String key, Object... values) {
            return Text.of("maps." + Names.of(this) + "." + key, values);
        }
    }

    /** One tile, digit or layer, named as {@code wall=} or {@code layer=} takes it. */
    public record Part(String name, int count) {}

    public Text title(Part part) {
        return kind.text("one", part.name(), kind == Kind.TILES && part.name().equals("0"));
    }

    /** The choice of at least one part as the walls. */
    public WallChoice choice(List<Part> walls) {
        List<String> names = walls.stream().map(Part::name).toList();
        return kind == Kind.LAYERS ? WallChoice.ofLayers(names) : WallChoice.ofTiles(String.join(",", names));
    }

    /** Names the setting, and lists its values with their counts. */
    Text advice() {
        List<Text> counted = all.stream()
                .map(part -> Text.formula("{0} ({1})", Lines.printable(part.name()), part.count()))
                .toList();
        return kind.text("advice", Sentences.list(counted, MOST_LISTED));
    }
}
