package glassroom.files.maps;

import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.text.BadInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One reading of some layers of a Tiled map, which sends every tile and object to a sink. */
final class LayerScan {
    /** Packed layers are tiny on disk, so the file's size does not bound the work. */
    private static final int MOST_FULL_LAYERS = 32;

    private static final long MOST_EDGE_ROWS = 50_000_000;

    private final TiledMap map;
    private final CellSink sink;
    private final int[] shapeless;
    private long edgeRows;

    LayerScan(TiledMap map, CellSink sink) {
        this.map = map;
        this.sink = sink;
        shapeless = new int[map.outline().layers.size()];
    }

    LayerScan read(List<Layer> layers) {
        return TextFile.read(map.file(), text -> {
            if (layers.stream().mapToLong(Layer::area).sum() > MOST_FULL_LAYERS * Tiles.MOST_TILES) {
                throw new BadInput("maps.tiled.work", MOST_FULL_LAYERS);
            }
            Map<Integer, Tiles> tiles = new HashMap<>();
            Map<Integer, Consumer<MapObject>> objects = new HashMap<>();
            for (Layer layer : layers) {
                if (layer.kind == Layer.Kind.TILES) {
                    tiles.put(
                            layer.index,
                            new Tiles(layer, map.bounds(), map.outline().shift(layer), sink));
                } else {
                    objects.put(
                            layer.index,
                            object -> object.area(map.outline().tilesets)
                                    .ifPresentOrElse(
                                            area -> cover(layer, object.tile(), area), () -> shapeless[layer.index]++));
                }
            }
            map.scanner().scan(text, new TiledScan(tiles, objects));
            return this;
        });
    }

    /** How many objects of a layer have no area that is known. */
    int shapeless(Layer layer) {
        return shapeless[layer.index];
    }

    /** A centre on a left or top edge is covered, and one on a right or bottom edge is not. */
    private void cover(Layer layer, int tile, ObjectArea area) {
        TileBlock bounds = map.bounds();
        Vec size = map.outline().tileSize();
        Vec firstCentre = new Vec((bounds.x() + 0.5) * size.x(), (bounds.y() + 0.5) * size.y()).minus(layer.offset());
        int top = centresBefore(area.top() - firstCentre.y(), size.y(), bounds.height());
        int bottom = centresBefore(area.bottom() - firstCentre.y(), size.y(), bounds.height());
        edgeRows += (long) area.edges() * Math.max(0, bottom - top);
        if (edgeRows > MOST_EDGE_ROWS) {
            throw new BadInput("maps.tiled.edges", MOST_EDGE_ROWS);
        }
        for (int row = top; row < bottom; row++) {
            double[] crossings = area.crossings(firstCentre.y() + row * size.y());
            for (int i = 0; i + 1 < crossings.length; i += 2) {
                int left = centresBefore(crossings[i] - firstCentre.x(), size.x(), bounds.width());
                int right = centresBefore(crossings[i + 1] - firstCentre.x(), size.x(), bounds.width());
                if (left < right) {
                    sink.cover(layer, tile, row * bounds.width() + left, row * bounds.width() + right);
                }
            }
        }
    }

    private static int centresBefore(double distance, double pitch, int most) {
        return Numbers.clamp((int) Math.ceil(distance / pitch), 0, most);
    }
}
