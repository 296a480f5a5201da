package glassroom.files.maps;

import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.BadInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Takes one layer's tile ids, block by block, and passes on each with its cell. It never takes more than a block has room for. */
final class Tiles {
    static final long MOST_TILES = (long) Grid.LONGEST_SIDE * Grid.LONGEST_SIDE;

    private final Layer layer;
    private final TileBlock bounds;
    private final Cell shift;
    private final CellSink sink;
    private int blockIndex;
    private int count;

    Tiles(Layer layer, TileBlock bounds, Cell shift, CellSink sink) {
        this.layer = layer;
        this.bounds = bounds;
        this.shift = shift;
        this.sink = sink;
        if (layer.area() > MOST_TILES) {
            throw new BadInput("maps.tiled.unpacked", layer.name, Grid.LONGEST_SIDE);
        }
        if (!List.of("", "csv", "base64").contains(layer.encoding)) {
            throw new BadInput("maps.tiled.format", layer.name, Lines.quoted(layer.encoding));
        }
        if (!List.of("", "zlib", "gzip").contains(layer.compression)) {
            throw new BadInput("maps.tiled.format", layer.name, Lines.quoted(layer.compression));
        }
    }

    void add(long id) {
        TileBlock block = block();
        if (id < 0 || id > TileIds.LARGEST_ID) {
            throw damaged();
        }
        if (count == block.area()) {
            throw new BadInput("maps.tiled.extra", layer.name, block.width(), block.height());
        }
        long x = (long) block.x() + shift.x() - bounds.x() + count % block.width();
        long y = (long) block.y() + shift.y() - bounds.y() + count / block.width();
        int tile = (int) id & TileIds.WITHOUT_FLIP_FLAGS;
        if (tile != 0 && x >= 0 && y >= 0 && x < bounds.width() && y < bounds.height()) {
            int cell = (int) (y * bounds.width() + x);
            sink.cover(layer, tile, cell, cell + 1);
        }
        count++;
    }

    /** Decimal ids, split by commas or space. */
    void addCsv(InputStream letters) throws IOException {
        long id = -1;
        int letter;
        do {
            letter = letters.read();
            if (letter >= '0' && letter <= '9') {
                id = Math.min(10 * Math.max(id, 0) + letter - '0', TileIds.LARGEST_ID + 1);
            } else if (letter != -1 && letter != ',' && !Character.isWhitespace(letter)) {
                throw damaged();
            } else if (id >= 0) {
                add(id);
                id = -1;
            }
        } while (letter != -1);
    }

    /** Ids of four bytes, lowest first, packed as the layer says. */
    void addPacked(InputStream packed) {
        try (InputStream bytes = new BufferedInputStream(unpacked(packed))) {
            ByteBuffer id = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            while (bytes.readNBytes(id.array(), 0, Integer.BYTES) == Integer.BYTES) {
                add(Integer.toUnsignedLong(id.getInt(0)));
            }
        } catch (IOException e) {
            throw damaged();
        }
    }

    /** More bytes than the current block can need, however badly they were packed. */
    int mostPackedBytes() {
        return (int) (5 * block().area()) + 1024;
    }

    void endBlock() {
        TileBlock block = block();
        if (count < block.area()) {
            throw new BadInput("maps.tiled.few", layer.name, count, block.width(), block.height());
        }
        blockIndex++;
        count = 0;
    }

    BadInput damaged() {
        return new BadInput("maps.tiled.damaged", layer.name);
    }

    private InputStream unpacked(InputStream packed) throws IOException {
        return switch (layer.compression) {
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            default -> packed;
        };
    }

    private TileBlock block() {
        if (blockIndex == layer.blocks.size()) {
            throw damaged();
        }
        return layer.blocks.get(blockIndex);
    }
}
