package glassroom.files.maps;

import glassroom.math.Vec;
import java.io.Reader;
import javax.xml.stream.XMLStreamException;

/** Scans a tileset in Tiled's XML notation. */
final class TilesetXml {
    private TilesetXml() {}

    static void readFile(Reader text, Tileset tileset) {
        try {
            XmlCursor xml = new XmlCursor(text);
            if (!xml.nextChild() || !xml.name().equals("tileset")) {
                throw xml.fault("maps.tiled.notTileset");
            }
            read(xml, tileset);
        } catch (XMLStreamException e) {
            throw XmlCursor.fault(e);
        }
    }

    static void read(XmlCursor xml, Tileset tileset) throws XMLStreamException {
        tileset.firstId = xml.whole("firstgid", 1);
        tileset.source = xml.attribute("source");
        tileset.objectAlignment = xml.attribute("objectalignment");
        tileset.tileWidth = xml.whole("tilewidth", 0);
        tileset.tileHeight = xml.whole("tileheight", 0);
        while (xml.nextChild()) {
            if (xml.name().equals("tile")) {
                tile(xml, tileset);
                continue;
            } else if (xml.name().equals("tileoffset")) {
                tileset.tileOffset = new Vec(xml.decimal("x"), xml.decimal("y"));
            }
            xml.skip();
        }
    }

    /** Reads a {@code properties} element. */
    static boolean saySolid(XmlCursor xml) throws XMLStreamException {
        boolean solid = false;
        while (xml.nextChild()) {
            solid |= SolidWords.property(xml.attribute("name"), xml.longAttribute("value"));
            xml.skip();
        }
        return solid;
    }

    private static void tile(XmlCursor xml, Tileset tileset) throws XMLStreamException {
        int id = xml.whole("id", -1);
        while (xml.nextChild()) {
            if (xml.name().equals("properties") ? saySolid(xml) : holdsShape(xml)) {
                tileset.markSolid(id);
            }
        }
    }

    private static boolean holdsShape(XmlCursor xml) throws XMLStreamException {
        boolean shaped = false;
        while (xml.nextChild()) {
            shaped |= xml.name().equals("object");
            xml.skip();
        }
        return shaped;
    }
}
