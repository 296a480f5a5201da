package glassroom.chapters.room.path.diagram;

import glassroom.chapters.room.path.PathInput;
import glassroom.math.Box;
import glassroom.picture.Panel;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;

/** Makes the panel for a drawing on a map, with its rows and columns numbered. */
final class MapPanel {
    private MapPanel() {}

    static Panel of(Sketch sketch, PathInput input, Box view) {
        return of(sketch, input, view, false);
    }

    /** With no cell cut by the panel's edge. */
    static Panel ofWholeCells(Sketch sketch, PathInput input, Box view) {
        return of(sketch, input, view, true);
    }

    private static Panel of(Sketch sketch, PathInput input, Box view, boolean wholeCells) {
        sketch.add(new Shape.CellNumbers(input.grid().width(), input.grid().height(), input.cellSize(), wholeCells));
        return sketch.panel(view).zoomableOver(input.grid().bounds(input.cellSize()));
    }
}
