package glassroom.files.maps;

import glassroom.lesson.settings.GridLetters;
import glassroom.math.Vec;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Base64;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Scans Tiled's XML notation. */
record TiledXml(XmlCursor xml, TiledScan outline) {
    static void scan(Reader text, TiledScan outline) throws IOException {
        try {
            new TiledXml(new XmlCursor(text), outline).map();
        } catch (XMLStreamException e) {
            throw XmlCursor.fault(e);
        }
    }

    private void map() throws XMLStreamException, IOException {
        if (!xml.nextChild() || !xml.name().equals("map")) {
            throw xml.fault("maps.tiled.shape");
        }
        outline.orientation = xml.attribute("orientation");
        outline.infinite = xml.whole("infinite", 0) != 0;
        outline.width = xml.whole("width", 0);
        outline.height = xml.whole("height", 0);
        outline.tileWidth = xml.whole("tilewidth", 0);
        outline.tileHeight = xml.whole("tileheight", 0);
        if (!outline.infinite) {
            GridLetters.requireSize(outline.width, outline.height);
        }
        layers(null);
    }

    private void layers(@Nullable Layer group) throws XMLStreamException, IOException {
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "layer" -> tileLayer(layer(group, Layer.Kind.TILES));
                case "objectgroup" -> objectLayer(layer(group, Layer.Kind.OBJECTS));
                case "group" -> layers(layer(group, Layer.Kind.OTHER));
                case "tileset" -> TilesetXml.read(xml, outline.addTileset());
                default -> other(group);
            }
        }
    }

    private Layer layer(@Nullable Layer group, Layer.Kind kind) {
        Layer layer = outline.addLayer(group);
        layer.kind = kind;
        layer.name = xml.attribute("name");
        layer.ownOffset = new Vec(xml.decimal("offsetx"), xml.decimal("offsety"));
        return layer;
    }

    private void other(@Nullable Layer layer) throws XMLStreamException {
        if (layer != null && xml.name().equals("properties")) {
            layer.solidProperty = TilesetXml.saySolid(xml);
        } else {
            xml.skip();
        }
    }

    private void objectLayer(Layer layer) throws XMLStreamException {
        Consumer<MapObject> objects = outline.objectsOf(layer);
        while (xml.nextChild()) {
            if (objects != null && xml.name().equals("object")) {
                objects.accept(object());
            } else {
                other(layer);
            }
        }
    }

    private MapObject object() throws XMLStreamException {
        MapObject object = new MapObject();
        MapObject.NUMBERS.forEach(name -> object.set(name, xml.decimal(name)));
        object.hasTemplate = !xml.attribute("template").isEmpty();
        while (xml.nextChild()) {
            object.shape(xml.name());
            if (xml.name().equals("polygon")) {
                for (String point : StringUtils.split(xml.longAttribute("points"))) {
                    object.addPoint(
                            xml.decimal("points", StringUtils.substringBefore(point, ',')),
                            xml.decimal("points", StringUtils.substringAfter(point, ',')));
                }
            }
            xml.skip();
        }
        return object;
    }

    private void tileLayer(Layer layer) throws XMLStreamException, IOException {
        TileBlock whole = new TileBlock(0, 0, xml.whole("width", outline.width), xml.whole("height", outline.height));
        while (xml.nextChild()) {
            if (!xml.name().equals("data")) {
                other(layer);
                continue;
            }
            layer.encoding = xml.attribute("encoding");
            layer.compression = xml.attribute("compression");
            if (outline.infinite) {
                chunks(layer);
            } else {
                data(layer, whole);
            }
        }
    }

    private void chunks(Layer layer) throws XMLStreamException, IOException {
        while (xml.nextChild()) {
            data(
                    layer,
                    new TileBlock(xml.whole("x", 0), xml.whole("y", 0), xml.whole("width", 0), xml.whole("height", 0)));
        }
    }

    private void data(Layer layer, TileBlock block) throws XMLStreamException, IOException {
        outline.addBlock(layer, block);
        Tiles tiles = outline.tilesOf(layer);
        if (tiles == null) {
            xml.skip();
            return;
        }
        if (layer.encoding.isEmpty()) {
            while (xml.nextChild()) {
                String gid = xml.attribute("gid");
                tiles.add(gid.isEmpty() ? 0 : NumberUtils.toLong(gid, -1));
                xml.skip();
            }
        } else {
            try (InputStream letters = xml.content()) {
                if (layer.encoding.equals("csv")) {
                    tiles.addCsv(letters);
                } else {
                    tiles.addPacked(Base64.getMimeDecoder().wrap(letters));
                }
            }
        }
        tiles.endBlock();
    }
}
