package glassroom.chapters.room.path.diagram;

import glassroom.chapters.room.path.PathInput;
import glassroom.math.Box;
import glassroom.picture.Panel;
import glassroom.picture.Sketch;

/** Makes the panel for a drawing on a map, with its rows and columns numbered. */
final class MapPanel {
    private MapPanel() {}

    static Panel of(Sketch sketch, PathInput input, Box view) {
        sketch.numberCells(input.grid().width(), input.grid().height(), input.cellSize());
        return sketch.panel(view).zoomableOver(input.grid().bounds(input.cellSize()));
    }
}
