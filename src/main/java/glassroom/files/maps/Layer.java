package glassroom.files.maps;

import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layer or a group of a Tiled map, filled in as its file is scanned. */
final class Layer {
    enum Kind {
        TILES,
        OBJECTS,
        OTHER
    }

    final int index;
    final @Nullable Layer group;
    final List<TileBlock> blocks = new ArrayList<>();
    Kind kind = Kind.OTHER;
    String name = "";
    String encoding = "";
    String compression = "";
    Vec ownOffset = Vec.ZERO;
    boolean solidProperty;

    Layer(int index, @Nullable Layer group) {
        this.index = index;
        this.group = group;
    }

    /** Its name after those of its groups, as {@code level/walls}. */
    String path() {
        return group == null ? name : group.path() + "/" + name;
    }

    /** In pixels, with those of its groups. */
    Vec offset() {
        return group == null ? ownOffset : ownOffset.plus(group.offset());
    }

    Stream<Layer> withGroups() {
        return group == null ? Stream.of(this) : Stream.concat(Stream.of(this), group.withGroups());
    }

    boolean isMarkedSolid() {
        return solidProperty
                || SolidWords.name(name)
                || (group != null && !SolidWords.deny(name) && group.isMarkedSolid());
    }

    /** How many tiles its data holds. */
    long area() {
        return blocks.stream().mapToLong(TileBlock::area).sum();
    }
}
