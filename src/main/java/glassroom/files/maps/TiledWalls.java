package glassroom.files.maps;

import glassroom.lesson.settings.Assignment;
import glassroom.math.Grid;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the walls of a Tiled map, once. */
final class TiledWalls {
    private static final int MOST_NAMED = 6;
    private static final int LONGEST_IDS = 60;

    private final TiledMap map;
    private final int cells;
    private final BitSet walls = new BitSet();
    private final List<Text> notes = new ArrayList<>();

    TiledWalls(TiledMap map) {
        this.map = map;
        cells = (int) map.bounds().area();
    }

    LoadedMap ofLayers(List<Layer> layers) {
        scan(layers, layers, (layer, tile, first, end) -> walls.set(first, end));
        return level(named(layers));
    }

    /** Id 0 stands for the cells that have no tile in any of the layers. */
    LoadedMap ofTiles(TileIds ids, List<Layer> within) {
        List<Layer> layers = within.isEmpty() ? map.layers().ofKind(Layer.Kind.TILES) : within;
        BitSet bare = new BitSet();
        bare.set(0, cells);
        scan(layers, List.of(), (layer, tile, first, end) -> {
            if (tile != 0) {
                bare.clear(first, end);
                if (ids.contains(tile)) {
                    walls.set(first, end);
                }
            }
        });
        if (ids.contains(0)) {
            walls.or(bare);
        }
        if (walls.isEmpty()) {
            Text advice = TiledContents.of(map, layers.isEmpty() ? map.layers().layers() : layers)
                    .ways()
                    .get(0)
                    .advice();
            throw TextFile.fault(map.file(), Text.of("maps.wall.absent", ids, advice));
        }
        Text tiles = Text.of("maps.walls.tiles", brief(ids), ids.isSingle());
        return level(within.isEmpty() ? tiles : Text.of("maps.walls.within", tiles, named(within)));
    }

    /** Empty if the map does not tell. */
    Optional<LoadedMap> asMarked() {
        Tilesets tilesets = map.outline().tilesets;
        if (tilesets.isDamaged()) {
            return Optional.empty();
        }
        notes.addAll(tilesets.notes());
        Set<Integer> solid = tilesets.solidTiles();
        List<Layer> marked =
                map.layers().layers().stream().filter(Layer::isMarkedSolid).toList();
        if (solid.isEmpty()) {
            return marked.isEmpty() ? ofOnlyLayer() : Optional.of(ofLayers(marked));
        }
        BitSet whole = new BitSet();
        marked.forEach(layer -> whole.set(layer.index));
        Set<Integer> used = new HashSet<>();
        scan(map.layers().layers(), marked, (layer, tile, first, end) -> {
            if (whole.get(layer.index)) {
                walls.set(first, end);
            } else if (solid.contains(tile)) {
                used.add(tile);
                walls.set(first, end);
            }
        });
        Text tiles = Text.of("maps.walls.solid", brief(TileIds.of(used.isEmpty() ? solid : used)));
        return Optional.of(level(
                marked.isEmpty() ? tiles : used.isEmpty() ? named(marked) : Text.of("maps.and", named(marked), tiles)));
    }

    private Optional<LoadedMap> ofOnlyLayer() {
        List<Layer> layers = map.layers().ofKind(Layer.Kind.TILES);
        if (layers.size() != 1) {
            return Optional.empty();
        }
        scan(layers, layers, (layer, tile, first, end) -> walls.set(first, end));
        // An offset leaves a strip bare, although the layer is ground all over.
        boolean full = walls.cardinality() >= cellsUnder(layers.get(0));
        return full ? Optional.empty() : Optional.of(level(Text.of("maps.walls.only", named(layers))));
    }

    private long cellsUnder(Layer layer) {
        if (map.outline().infinite) {
            return cells;
        }
        long across = Math.abs((long) map.outline().shift(layer).x());
        long down = Math.abs((long) map.outline().shift(layer).y());
        return Math.max(0, map.bounds().width() - across)
                * Math.max(0, map.bounds().height() - down);
    }

    /** Notes the objects with no area in the layers that are walls as a whole. */
    private void scan(List<Layer> layers, List<Layer> whole, CellSink sink) {
        LayerScan scan = new LayerScan(map, sink).read(layers);
        int shapeless = whole.stream().mapToInt(scan::shapeless).sum();
        if (shapeless > 0) {
            notes.add(Text.of("maps.note.shapeless", shapeless));
        }
    }

    private Text named(List<Layer> layers) {
        List<Text> names = layers.stream()
                .map(layer -> Text.of("maps.quoted", Lines.quoted(map.layers().of(layer))))
                .toList();
        return Text.of("maps.walls.layers", Sentences.list(names, MOST_NAMED), layers.size() == 1);
    }

    private static String brief(TileIds ids) {
        return StringUtils.abbreviate(ids.toString(), LONGEST_IDS);
    }

    private LoadedMap level(Text taken) {
        TiledScan outline = map.outline();
        if (outline.tileSize().x() != outline.tileSize().y()) {
            notes.add(Text.of("maps.note.oblong", (int) outline.tileSize().x(), outline.tileHeight));
        }
        int width = map.bounds().width();
        return new LoadedMap(
                Grid.of(width, map.bounds().height(), (x, y) -> walls.get(y * width + x) ? Grid.WALL : Grid.FLOOR),
                taken,
                List.copyOf(notes),
                Stream.of(outline.tileWidth)
                        .filter(size -> size > 0)
                        .map(size -> new Assignment("cellSize", size.toString()))
                        .toList());
    }
}
