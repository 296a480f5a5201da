package glassroom.chapters.gaps.gap;

import static glassroom.algo.gaps.TileLevel.TILE_PX;

import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.TileCollisions;
import glassroom.lesson.input.Brush;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Editing a level by hand, the same in the game and in the diagram. */
public final class TileEditing {
    public static final List<String> TOOLS = List.of("layer1", "layer2", "erase");

    private static final List<Integer> WEIGHTS = List.of(Grid.WALL, TileLevel.LAYER_2, TileLevel.AIR);

    private TileEditing() {}

    public static Setup paint(Setup setup, Setting<Grid> grid, Gesture gesture) {
        Gesture start = gesture instanceof Gesture.Stroke stroke ? stroke.press() : gesture;
        if (!(start instanceof Gesture.Press press) || !TOOLS.contains(press.tool())) {
            return setup;
        }
        int weight = WEIGHTS.get(TOOLS.indexOf(press.tool()));
        Grid painted = Brush.paint(setup.get(grid), TILE_PX, gesture, weight, cell -> false);
        return painted.equals(setup.get(grid)) ? setup : setup.with(grid, painted);
    }

    /** The body where it is, or else at a near place that is clear of tiles. There is always room above. */
    public static Body freed(Body body, TileLevel level) {
        Box box = body.box();
        if (!TileCollisions.blocks(level, box)) {
            return body;
        }
        double up = TileLevel.index(box.bottom()) * TILE_PX - box.bottom();
        Stream<Vec> above = Stream.iterate(new Vec(0, up), shift -> shift.plus(0, -TILE_PX))
                .filter(shift -> !TileCollisions.blocks(level, box.moved(shift)))
                .limit(1);
        Stream<Vec> beside = Stream.of(
                        new Vec(TileLevel.index(box.right()) * TILE_PX - box.right(), 0),
                        new Vec((TileLevel.index(box.x()) + 1) * TILE_PX - box.x(), 0),
                        new Vec(0, (TileLevel.index(box.y()) + 1) * TILE_PX - box.y()))
                .filter(shift -> !TileCollisions.blocks(level, box.moved(shift)))
                .filter(shift ->
                        level.tiles().bounds(TILE_PX).contains(box.centre().plus(shift)));
        Vec shift = Stream.concat(above, beside)
                .min(Comparator.comparingDouble(Vec::length))
                .orElseThrow();
        return body.at(body.position().plus(shift));
    }

    /** A body that is dragged to a point: on whole pixels, within the level, and standing if floor is just below. */
    public static Body dropped(Body body, Vec point, TileLevel level) {
        Box limits = level.tiles().bounds(TILE_PX);
        Body held = freed(body.at(body.at(point.snapped(1)).box().keptIn(limits).centre()), level);
        double toRow = Math.ceil(held.feet() / TILE_PX) * TILE_PX - held.feet();
        boolean stands =
                toRow < TILE_PX / 5 && TileCollisions.supports(level, held.box().moved(new Vec(0, toRow)));
        Vec place = held.position().plus(0, stands ? toRow : 0);
        return new Body(body.build(), place, new Vec(body.velocity().x(), 0), body.facing(), stands, false);
    }
}
