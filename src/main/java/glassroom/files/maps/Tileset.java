package glassroom.files.maps;

import glassroom.math.Vec;
import java.util.HashSet;
import java.util.Set;

/** What a Tiled tileset says of its tiles, filled in as it is scanned. */
final class Tileset {
    /** Ids within the tileset, of tiles with a solid property or a collision shape. */
    final Set<Integer> solid = new HashSet<>();

    int firstId = 1;
    String source = "";
    String objectAlignment = "";
    int tileWidth;
    int tileHeight;
    Vec tileOffset = Vec.ZERO;

    private final Runnable countMark;

    Tileset(Runnable countMark) {
        this.countMark = countMark;
    }

    void markSolid(int id) {
        if (id >= 0 && solid.add(id)) {
            countMark.run();
        }
    }

    /** The point of a tile object that its position gives, as shares of its width and height. */
    Vec anchor() {
        if (objectAlignment.isEmpty() || objectAlignment.equals("unspecified")) {
            return new Vec(0, 1);
        }
        return new Vec(
                objectAlignment.endsWith("left") ? 0 : objectAlignment.endsWith("right") ? 1 : 0.5,
                objectAlignment.startsWith("top") ? 0 : objectAlignment.startsWith("bottom") ? 1 : 0.5);
    }
}
