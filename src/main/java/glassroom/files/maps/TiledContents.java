package glassroom.files.maps;

import glassroom.text.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts the tiles and layers of a Tiled map, and notes which of them is uppermost in each cell. */
final class TiledContents implements CellSink {
    private static final int MOST_KINDS = Character.MAX_VALUE;

    private final TiledMap map;
    private final int width;

    /** Ids in the order that they were met, which is how the counts and the cells refer to them. */
    private final List<Integer> ids = new ArrayList<>(List.of(0));

    private final Map<Integer, Integer> places = new HashMap<>();
    private final int[] tileCounts = new int[MOST_KINDS + 1];
    private final char[] topTile;

    /** A layer's index counted from 1, or 0 where there is none. */
    private final char[] topLayer;

    private final int[] layerCounts;

    /** The cells under the objects of the layer that is being read, which may overlap each other. */
    private final BitSet underObjects = new BitSet();

    private int current;

    private TiledContents(TiledMap map) {
        this.map = map;
        width = map.bounds().width();
        topTile = new char[(int) map.bounds().area()];
        topLayer = new char[topTile.length];
        layerCounts = new int[map.outline().layers.size()];
    }

    static MapContents of(TiledMap map, List<Layer> layers) {
        TiledContents survey = new TiledContents(map);
        new LayerScan(map, survey).read(layers);
        survey.settleObjects();
        List<MapParts> ways =
                survey.ids.size() > 1 ? List.of(survey.tiles(), survey.layers(layers)) : List.of(survey.layers(layers));
        return new MapContents(
                survey.width,
                map.bounds().height(),
                ways,
                map.outline().tilesets.notes());
    }

    @Override
    public void cover(Layer layer, int tile, int first, int end) {
        if (layer.index != current) {
            settleObjects();
            current = layer.index;
        }
        if (layer.kind == Layer.Kind.OBJECTS) {
            underObjects.set(first, end);
            return;
        }
        int place = places.computeIfAbsent(tile, this::add);
        tileCounts[place]++;
        topTile[first] = (char) place;
        addToLayer(first);
    }

    private int add(int tile) {
        if (ids.size() > MOST_KINDS) {
            throw new BadInput("maps.tiled.kinds", MOST_KINDS);
        }
        ids.add(tile);
        return ids.size() - 1;
    }

    private void settleObjects() {
        underObjects.stream().forEach(this::addToLayer);
        underObjects.clear();
    }

    private void addToLayer(int cell) {
        layerCounts[current]++;
        topLayer[cell] = (char) (current + 1);
    }

    /** The commonest first. */
    private MapParts tiles() {
        tileCounts[0] = (int) IntStream.range(0, topTile.length)
                .filter(cell -> topTile[cell] == 0)
                .count();
        List<Integer> order = IntStream.range(0, ids.size())
                .filter(place -> tileCounts[place] > 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(place -> -tileCounts[place])
                        .thenComparing(ids::get))
                .toList();
        List<MapParts.Part> parts = order.stream()
                .map(place -> new MapParts.Part(ids.get(place).toString(), tileCounts[place]))
                .toList();
        return parts(MapParts.Kind.TILES, parts, order, topTile);
    }

    private MapParts layers(List<Layer> layers) {
        List<MapParts.Part> parts = layers.stream()
                .map(layer -> new MapParts.Part(map.layers().of(layer), layerCounts[layer.index]))
                .toList();
        return parts(
                MapParts.Kind.LAYERS,
                parts,
                layers.stream().map(layer -> layer.index + 1).toList(),
                topLayer);
    }

    /** The codes are what stands in a cell for each part. */
    private MapParts parts(MapParts.Kind kind, List<MapParts.Part> parts, List<Integer> codes, char[] top) {
        int[] indexOf = new int[MOST_KINDS + 1];
        Arrays.fill(indexOf, -1);
        IntStream.range(0, codes.size()).forEach(index -> indexOf[codes.get(index)] = index);
        return new MapParts(kind, parts, (x, y) -> indexOf[top[y * width + x]]);
    }
}
