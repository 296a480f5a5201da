package glassroom.files.maps;

import glassroom.lesson.settings.GridLetters;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.text.BadInput;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What a scan of a Tiled file finds. A first scan notes the layers and tilesets, and a later one decodes the layers that
 * are wanted. So no layer is ever held whole, and JSON may give its fields in any order.
 */
final class TiledScan {
    static final int DEEPEST_NESTING = 64;
    static final int LONGEST_NAME = 1000;
    static final int MOST_LAYERS = 1000;
    static final int MOST_BLOCKS = 300_000;

    /** For a file that gives no size. */
    private static final int USUAL_TILE_PX = 32;

    /** Reads one of the two notations. */
    interface Scanner {
        void scan(Reader text, TiledScan outline) throws IOException;
    }

    final List<Layer> layers = new ArrayList<>();
    final Tilesets tilesets = new Tilesets();
    String orientation = "";
    boolean infinite;
    int width;
    int height;
    int tileWidth;
    int tileHeight;

    private final Map<Integer, Tiles> tiles;
    private final Map<Integer, Consumer<MapObject>> objects;
    private int blockCount;

    /** For the first scan. */
    TiledScan() {
        this(Map.of(), Map.of());
    }

    /** For a later scan, with where to send the contents of layers, by their indexes. */
    TiledScan(Map<Integer, Tiles> tiles, Map<Integer, Consumer<MapObject>> objects) {
        this.tiles = tiles;
        this.objects = objects;
    }

    Layer addLayer(@Nullable Layer group) {
        if (layers.size() == MOST_LAYERS) {
            throw new BadInput("maps.tiled.layers", MOST_LAYERS);
        }
        Layer layer = new Layer(layers.size(), group);
        layers.add(layer);
        return layer;
    }

    Tileset addTileset() {
        return tilesets.add();
    }

    void addBlock(Layer layer, TileBlock block) {
        if (++blockCount > MOST_BLOCKS) {
            throw new BadInput("maps.tiled.chunks", MOST_BLOCKS);
        }
        if (block.width() < 1 || block.height() < 1) {
            throw new BadInput("maps.tiled.size");
        }
        GridLetters.requireSize(block.width(), block.height());
        layer.blocks.add(block);
    }

    /** Where the layer's data goes, or null if it is to be passed over. */
    @Nullable
    Tiles tilesOf(Layer layer) {
        return tiles.get(layer.index);
    }

    @Nullable
    Consumer<MapObject> objectsOf(Layer layer) {
        return objects.get(layer.index);
    }

    Vec tileSize() {
        double across = tileWidth > 0 ? tileWidth : USUAL_TILE_PX;
        return new Vec(across, tileHeight > 0 ? tileHeight : across);
    }

    /** How far a layer's offset moves each tile: to the cell whose centre it then covers. */
    Cell shift(Layer layer) {
        Vec offset = layer.offset();
        Vec size = tileSize();
        return new Cell((int) Math.ceil(offset.x() / size.x() - 0.5), (int) Math.ceil(offset.y() / size.y() - 0.5));
    }

    /** An infinite map is cropped to the chunks of all its layers, so that a cell is the same whichever is chosen. */
    TileBlock bounds() {
        LongSummaryStatistics xs = new LongSummaryStatistics();
        LongSummaryStatistics ys = new LongSummaryStatistics();
        for (Layer layer : layers) {
            Cell shift = shift(layer);
            for (TileBlock block : layer.blocks) {
                LongStream.of(0, block.width()).forEach(x -> xs.accept(x + block.x() + shift.x()));
                LongStream.of(0, block.height()).forEach(y -> ys.accept(y + block.y() + shift.y()));
            }
        }
        if ((!infinite || xs.getCount() == 0) && width > 0 && height > 0) {
            GridLetters.requireSize(width, height);
            return new TileBlock(0, 0, width, height);
        } else if (xs.getCount() == 0) {
            throw new BadInput("maps.tiled.noTiles");
        }
        long columns = xs.getMax() - xs.getMin();
        long rows = ys.getMax() - ys.getMin();
        GridLetters.requireSize(columns, rows);
        return new TileBlock((int) xs.getMin(), (int) ys.getMin(), (int) columns, (int) rows);
    }
}
