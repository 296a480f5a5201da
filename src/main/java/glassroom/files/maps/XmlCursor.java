package glassroom.files.maps;

import glassroom.math.Grid;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.io.InputStream;
import java.io.Reader;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyReader;
import org.apache.commons.lang3.math.NumberUtils;

/** Walks through XML in little memory. It reads no DTD and no entity, so it loads nothing from outside the file. */
final class XmlCursor {
    /** The parser holds a tag or a comment whole. Text comes in pieces, and may be of any length. */
    private static final int LONGEST_TAG = 1 << 20;

    /** The parser remembers every name that it meets. Tiled has about a hundred. */
    private static final int MOST_NAMES = 1000;

    private final XMLStreamReader xml;
    private final Set<String> names = new HashSet<>();
    private int readForEvent;
    private int depth;

    XmlCursor(Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        xml = factory.createXMLStreamReader(new ProxyReader(text) {
            @Override
            protected void afterRead(int count) {
                readForEvent += Math.max(0, count);
                if (readForEvent > LONGEST_TAG) {
                    throw new BadInput("maps.tiled.tag", LONGEST_TAG >> 20);
                }
            }
        });
    }

    static BadInput fault(XMLStreamException e) {
        int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
        return new BadInput("maps.line", line, Text.of("maps.tiled.syntax", "XML"));
    }

    BadInput fault(String key, Object... values) {
        return new BadInput("maps.line", xml.getLocation().getLineNumber(), Text.of(key, values));
    }

    /** Moves to the start of the next child, or else to the end of this element. */
    boolean nextChild() throws XMLStreamException {
        while (xml.hasNext()) {
            advance();
            if (xml.isStartElement() || xml.isEndElement()) {
                return xml.isStartElement();
            }
        }
        return false;
    }

    /** Moves from the start of an element to its end. */
    void skip() throws XMLStreamException {
        while (nextChild()) {
            skip();
        }
    }

    String name() {
        return xml.getLocalName();
    }

    /** Empty if there is none. */
    String attribute(String name) {
        String value = longAttribute(name);
        if (value.length() > TiledScan.LONGEST_NAME) {
            throw fault("maps.tiled.deep", TiledScan.DEEPEST_NESTING, TiledScan.LONGEST_NAME);
        }
        return value;
    }

    /** One that is no name, and may fill its tag. */
    String longAttribute(String name) {
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }

    /** Zero if there is none. */
    double decimal(String name) {
        String value = attribute(name).strip();
        return value.isEmpty() ? 0 : decimal(name, value);
    }

    double decimal(String name, String value) {
        double number = NumberUtils.toDouble(value, Double.NaN);
        if (!Double.isFinite(number)) {
            throw fault("maps.tiled.decimal", name, Lines.quoted(value));
        }
        return number;
    }

    int whole(String name, int ifAbsent) {
        String value = attribute(name).strip();
        try {
            return value.isEmpty() ? ifAbsent : Integer.parseInt(value);
        } catch (NumberFormatException e) {
            throw fault("maps.tiled.number", name, Lines.quoted(value), Grid.LONGEST_SIDE);
        }
    }

    /** The letters inside this element, a byte each. Closing the stream moves to the element's end. */
    InputStream content() {
        return new Content();
    }

    private void advance() throws XMLStreamException {
        readForEvent = 0;
        xml.next();
        if (xml.isStartElement()) {
            names.add(name());
            IntStream.range(0, xml.getAttributeCount()).forEach(i -> names.add(xml.getAttributeLocalName(i)));
            if (names.size() > MOST_NAMES) {
                throw fault("maps.tiled.shape");
            }
        }
        depth += (xml.isStartElement() ? 1 : 0) - (xml.isEndElement() ? 1 : 0);
        if (depth > TiledScan.DEEPEST_NESTING) {
            throw fault("maps.tiled.deep", TiledScan.DEEPEST_NESTING, TiledScan.LONGEST_NAME);
        }
    }

    @SuppressWarnings("InputStreamSlowMultibyteRead") // Its readers take a letter at a time.
    private final class Content extends InputStream {
        private String piece = "";
        private int at;

        @Override
        public int read() {
            while (at == piece.length()) {
                if (xml.isEndElement()) {
                    return -1;
                }
                nextPiece();
            }
            return Math.min(piece.charAt(at++), 0xFF);
        }

        @Override
        public void close() {
            while (!xml.isEndElement()) {
                nextPiece();
            }
        }

        private void nextPiece() {
            try {
                advance();
            } catch (XMLStreamException e) {
                throw fault(e);
            }
            if (xml.isStartElement()) {
                throw fault("maps.tiled.shape");
            }
            piece = xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA ? xml.getText() : "";
            at = 0;
        }
    }
}
