package glassroom.files.maps;

import glassroom.math.Vec;
import glassroom.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** An object of a Tiled map, filled in as it is scanned. Both notations use the same names. */
final class MapObject {
    static final List<String> NUMBERS = List.of("x", "y", "width", "height", "rotation", "gid");

    private static final int MOST_POINTS = 100_000;

    private enum Shape {
        RECTANGLE,
        ELLIPSE,
        POLYGON,
        /** A point, a line or a text. */
        NONE
    }

    boolean hasTemplate;

    private final double[] numbers = new double[NUMBERS.size()];
    private final List<Vec> points = new ArrayList<>();
    private Shape shape = Shape.RECTANGLE;

    void set(String name, double value) {
        numbers[NUMBERS.indexOf(name)] = value;
    }

    /** Takes the name of a child or a field, which may give the shape. */
    void shape(String name) {
        shape = switch (name) {
            case "ellipse" -> Shape.ELLIPSE;
            case "polygon" -> Shape.POLYGON;
            case "point", "polyline", "text" -> Shape.NONE;
            default -> shape;
        };
    }

    void addPoint(double x, double y) {
        if (points.size() == MOST_POINTS) {
            throw new BadInput("maps.tiled.points", MOST_POINTS);
        }
        points.add(new Vec(x, y));
    }

    /** Its global id, or 0 if it is no tile. */
    int tile() {
        return (int) (long) get("gid") & TileIds.WITHOUT_FLIP_FLAGS;
    }

    /** What it covers, in its layer's pixels. Empty if that is nothing, or if only its template could tell. */
    Optional<ObjectArea> area(Tilesets tilesets) {
        Vec at = new Vec(get("x"), get("y"));
        UnaryOperator<Vec> placed = point -> at.plus(point.rotated(get("rotation")));
        if (shape == Shape.POLYGON) {
            return points.size() < 3 ? Optional.empty() : Optional.of(polygon(points, placed));
        }
        Vec size = new Vec(get("width"), get("height"));
        Vec corner = Vec.ZERO;
        if (tile() != 0) {
            Tileset tileset = tilesets.of(tile());
            size = size.isZero() ? new Vec(tileset.tileWidth, tileset.tileHeight) : size;
            corner = tileset.tileOffset.plus(
                    -tileset.anchor().x() * size.x(), -tileset.anchor().y() * size.y());
        }
        if (shape == Shape.NONE || size.x() == 0 || size.y() == 0) {
            return Optional.empty();
        } else if (shape == Shape.ELLIPSE) {
            return Optional.of(new ObjectArea.Ellipse(placed.apply(size.times(0.5)), size.times(0.5), get("rotation")));
        }
        return hasTemplate && tile() == 0
                ? Optional.empty()
                : Optional.of(polygon(
                        List.of(corner, corner.plus(size.x(), 0), corner.plus(size), corner.plus(0, size.y())),
                        placed));
    }

    private static ObjectArea polygon(List<Vec> corners, UnaryOperator<Vec> placed) {
        return new ObjectArea.Polygon(
                corners.stream().map(placed).map(ObjectArea::exact).toList());
    }

    private double get(String name) {
        return numbers[NUMBERS.indexOf(name)];
    }
}
