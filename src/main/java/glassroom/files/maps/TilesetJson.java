package glassroom.files.maps;

import glassroom.math.Vec;
import java.io.IOException;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.mutable.MutableBoolean;
import org.apache.commons.lang3.mutable.MutableInt;

/** Scans a tileset in Tiled's JSON notation. Before version 1.2, tiles and properties were objects and not arrays. */
final class TilesetJson {
    private TilesetJson() {}

    static void read(JsonCursor json, Tileset tileset) throws IOException {
        json.fields(field -> {
            switch (field) {
                case "firstgid" -> tileset.firstId = json.parser().getValueAsInt();
                case "source" -> tileset.source = json.name();
                case "objectalignment" -> tileset.objectAlignment = json.name();
                case "tilewidth" -> tileset.tileWidth = json.parser().getValueAsInt();
                case "tileheight" -> tileset.tileHeight = json.parser().getValueAsInt();
                case "tileoffset" -> tileset.tileOffset = point(json);
                case "tileproperties" -> json.fields(id -> tileset.markSolid(saySolid(json) ? id(id) : -1));
                case "tiles" -> {
                    if (json.isArray()) {
                        json.items(tile -> tile(json, tileset, -1));
                    } else {
                        json.fields(id -> tile(json, tileset, id(id)));
                    }
                }
                default -> {}
            }
        });
    }

    static Vec point(JsonCursor json) throws IOException {
        double[] point = {0, 0};
        json.fields(axis -> {
            if (axis.equals("x") || axis.equals("y")) {
                point[axis.equals("x") ? 0 : 1] = json.decimal();
            }
        });
        return new Vec(point[0], point[1]);
    }

    /** Reads the value of a {@code properties} field. */
    static boolean saySolid(JsonCursor json) throws IOException {
        MutableBoolean solid = new MutableBoolean();
        if (json.isArray()) {
            json.items(property -> {
                String[] pair = {"", ""};
                json.fields(field -> {
                    switch (field) {
                        case "name" -> pair[0] = json.name();
                        case "value" -> pair[1] = json.value();
                        default -> {}
                    }
                });
                solid.setValue(solid.isTrue() || SolidWords.property(pair[0], pair[1]));
            });
        } else {
            json.fields(name -> solid.setValue(solid.isTrue() || SolidWords.property(name, json.value())));
        }
        return solid.isTrue();
    }

    private static void tile(JsonCursor json, Tileset tileset, int key) throws IOException {
        MutableInt id = new MutableInt(key);
        MutableBoolean solid = new MutableBoolean();
        json.fields(field -> {
            switch (field) {
                case "id" -> id.setValue(json.parser().getValueAsInt(-1));
                case "properties" -> solid.setValue(saySolid(json) || solid.isTrue());
                case "objectgroup" ->
                    json.fields(inner -> {
                        if (inner.equals("objects")) {
                            json.items(shape -> solid.setTrue());
                        }
                    });
                default -> {}
            }
        });
        if (solid.isTrue()) {
            tileset.markSolid(id.intValue());
        }
    }

    private static int id(String key) {
        return NumberUtils.toInt(key, -1);
    }
}
