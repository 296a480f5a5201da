package glassroom.files.maps;

import com.fasterxml.jackson.core.JsonToken;
import glassroom.math.Vec;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Scans Tiled's JSON notation. */
record TiledJson(JsonCursor json, TiledScan outline) {
    private static final List<String> PLACE = List.of("x", "y", "width", "height");

    static void scan(Reader text, TiledScan outline) throws IOException {
        JsonCursor.read(text, json -> new TiledJson(json, outline).map());
    }

    private void map() throws IOException {
        json.fields(field -> {
            switch (field) {
                case "orientation" -> outline.orientation = json.name();
                case "infinite" -> outline.infinite = json.parser().getValueAsBoolean();
                case "width" -> outline.width = json.parser().getIntValue();
                case "height" -> outline.height = json.parser().getIntValue();
                case "tilewidth" -> outline.tileWidth = json.parser().getValueAsInt();
                case "tileheight" -> outline.tileHeight = json.parser().getValueAsInt();
                case "layers" -> layers(null);
                case "tilesets" -> json.items(item -> TilesetJson.read(json, outline.addTileset()));
                default -> {}
            }
        });
    }

    private void layers(@Nullable Layer group) throws IOException {
        json.items(item -> block(outline.addLayer(group), false));
    }

    /** A layer or a chunk: either may hold a rectangle of data. */
    private void block(Layer layer, boolean isChunk) throws IOException {
        int[] place = {0, 0, outline.width, outline.height};
        boolean[] hasData = {false};
        json.fields(field -> {
            switch (field) {
                case "name" -> layer.name = json.name();
                case "type" -> layer.kind = kind(json.name());
                case "encoding" -> layer.encoding = json.name();
                case "compression" -> layer.compression = json.name();
                case "offsetx" -> layer.ownOffset = layer.ownOffset.plus(json.decimal(), 0);
                case "offsety" -> layer.ownOffset = layer.ownOffset.plus(0, json.decimal());
                case "properties" -> layer.solidProperty = TilesetJson.saySolid(json);
                case "layers" -> layers(layer);
                case "chunks" -> json.items(chunk -> block(layer, true));
                case "objects" -> objects(layer);
                case "x", "y", "width", "height" ->
                    place[PLACE.indexOf(field)] = json.parser().getValueAsInt();
                case "data" -> {
                    hasData[0] = true;
                    data(outline.tilesOf(layer));
                }
                default -> {}
            }
        });
        if (hasData[0]) {
            layer.kind = Layer.Kind.TILES;
            outline.addBlock(layer, new TileBlock(isChunk ? place[0] : 0, isChunk ? place[1] : 0, place[2], place[3]));
        }
    }

    private static Layer.Kind kind(String type) {
        return switch (type) {
            case "tilelayer" -> Layer.Kind.TILES;
            case "objectgroup" -> Layer.Kind.OBJECTS;
            default -> Layer.Kind.OTHER;
        };
    }

    private void objects(Layer layer) throws IOException {
        layer.kind = Layer.Kind.OBJECTS;
        Consumer<MapObject> objects = outline.objectsOf(layer);
        if (objects != null) {
            json.items(item -> objects.accept(object()));
        }
    }

    private MapObject object() throws IOException {
        MapObject object = new MapObject();
        json.fields(field -> {
            if (MapObject.NUMBERS.contains(field)) {
                object.set(field, json.decimal());
            } else if (!json.parser().hasToken(JsonToken.VALUE_FALSE)
                    && !json.parser().hasToken(JsonToken.VALUE_NULL)) {
                object.shape(field);
                object.hasTemplate |= field.equals("template");
                if (field.equals("polygon")) {
                    json.items(item -> {
                        Vec point = TilesetJson.point(json);
                        object.addPoint(point.x(), point.y());
                    });
                }
            }
        });
        return object;
    }

    private void data(@Nullable Tiles tiles) throws IOException {
        if (tiles == null) {
            return;
        }
        if (json.parser().hasToken(JsonToken.VALUE_STRING)) {
            UnsynchronizedByteArrayOutputStream packed =
                    UnsynchronizedByteArrayOutputStream.builder().get();
            json.parser()
                    .readBinaryValue(new ThresholdingOutputStream(
                            tiles.mostPackedBytes(),
                            tooMany -> {
                                throw tiles.damaged();
                            },
                            stream -> packed));
            tiles.addPacked(packed.toInputStream());
        } else {
            json.items(id -> tiles.add(json.parser().getLongValue()));
        }
        tiles.endBlock();
    }
}
