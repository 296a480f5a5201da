package glassroom.chapters.gaps.gap;

import static glassroom.algo.gaps.TileLevel.TILE_PX;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.TileCollisions;
import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.IntStream;

/** Tiles, actors, rays and forecasts, which look the same in the game and in the diagram. */
public record GapFigures(Sketch sketch) {
    private static final List<Style> LAYERS =
            List.of(Style.solid(Role.FLOOR), Style.solid(Role.WALL), Style.tint(Role.WALL, 0.4));
    private static final int CHORDS = 32;
    private static final double SMALLEST_NUMBERED_TILE_PX = 14;

    /** Sky all round, and tiles, of which those on layer 2 are paler and numbered. */
    public void level(TileLevel level) {
        Grid tiles = level.tiles();
        sketch.add(new Shape.Cells(tiles.width(), tiles.height(), TILE_PX, LAYERS, level::layer));
        sketch.detail((detail, sight) -> {
            if (sight.scale() * TILE_PX >= SMALLEST_NUMBERED_TILE_PX) {
                double size = Math.min(18, 15 / sight.scale());
                TileCollisions.tilesIn(level, sight.visible()).stream()
                        .filter(tile ->
                                level.layer(TileLevel.index(tile.x()), TileLevel.index(tile.y())) == TileLevel.LAYER_2)
                        .forEach(
                                tile -> detail.letters(Box.around(tile.centre(), size, size), Text.plain(2), Role.INK));
            }
        });
    }

    /** An actor in its box. The stride, from -1 to 1, swings its feet. */
    public void actor(ActorKind kind, Box box, int facing, double stride) {
        Style paint = Style.solid(kind.role());
        double unit = box.height() / kind.size().y();
        if (kind == ActorKind.PLATFORM) {
            sketch.rect(box, 4 * unit, paint);
            sketch.rect(new Box(box.x(), box.y(), box.width(), 4 * unit), unit, Style.solid(Role.PRIMARY));
            for (int rivet = -1; rivet <= 1; rivet++) {
                sketch.circle(box.centre().plus(15 * rivet * unit, 2 * unit), 2 * unit, Style.solid(Role.PAPER));
            }
            return;
        }
        Box trunk = new Box(box.x(), box.y(), box.width(), box.height() - 4 * unit);
        sketch.rect(trunk, (kind == ActorKind.WALKER ? 11 : 4) * unit, paint);
        for (int side = -1; side <= 1; side += 2) {
            Vec foot = new Vec(box.centre().x() + side * (6 + 2 * stride) * unit, box.bottom() - 4 * unit);
            sketch.rect(Box.around(foot, 8 * unit, 8 * unit), 2 * unit, paint);
            Vec eye = box.centre().plus((4.5 * side + 3 * facing) * unit, -7 * unit);
            sketch.rect(Box.around(eye, 4 * unit, 7 * unit), 2 * unit, Style.solid(Role.PAPER));
        }
    }

    /** Green with a tick on floor, and red with a cross over a gap. */
    public void ray(FloorRay ray, boolean floor, double markPx) {
        Style pen = Style.line(floor ? Role.GOOD : Role.BAD).width(2.5);
        sketch.line(ray.from(), ray.to(), Style.line(Role.PAPER).width(5));
        sketch.line(ray.from(), ray.to(), pen);
        sketch.detail((mark, sight) -> {
            double size = markPx / sight.scale();
            Vec at = ray.to().plus(0, 3.4 * size);
            mark.circle(at, 1.9 * size, Style.solid(Role.PAPER));
            new GapFigures(mark).tickOrCross(at, size, floor);
        });
    }

    void tickOrCross(Vec at, double size, boolean tick) {
        Style pen = Style.line(tick ? Role.GOOD : Role.BAD).width(2);
        Marks.verdict(at, size, tick).forEach(stroke -> sketch.polyline(stroke, pen));
    }

    /** The way that the body will go, up to a share of it. */
    public void course(Forecast forecast, double share, Style style) {
        List<Vec> points = forecast.flight()
                .map(flight -> IntStream.rangeClosed(0, CHORDS)
                        .mapToObj(chord -> flight.path().at(flight.seconds() * share * chord / CHORDS))
                        .toList())
                .orElse(forecast.trail().subList(0, (int) (forecast.trail().size() * share)));
        sketch.polyline(points, style);
    }

    public void verdict(Forecast forecast, Vec side) {
        forecast.labelPoint()
                .ifPresent(point -> sketch.label(
                        point, side, forecast.verdict(), forecast.ending().role()));
    }
}
