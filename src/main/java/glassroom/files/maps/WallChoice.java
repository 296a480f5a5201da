package glassroom.files.maps;

import java.util.List;
import java.util.Optional;

/**
 * What the user says the walls are. With both parts, they are those tiles in those layers.
 *
 * @param layers names of Tiled layers or groups
 * @param tiles Tiled's global ids, or the digits of a text map
 */
public record WallChoice(List<String> layers, Optional<TileIds> tiles) {
    /** Leaves it to the file. */
    public static final WallChoice NONE = new WallChoice(List.of(), Optional.empty());

    /** From the values of {@code layer=} and {@code wall=}. */
    public static WallChoice typed(Optional<String> layer, Optional<String> wall) {
        return new WallChoice(layer.stream().toList(), wall.map(TileIds::parse));
    }

    public static WallChoice ofLayers(List<String> layers) {
        return new WallChoice(layers, Optional.empty());
    }

    public static WallChoice ofTiles(String typed) {
        return typed(Optional.empty(), Optional.of(typed));
    }
}
