package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.history.SearchOutcome;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.List;

/** A path on its map, with none of the search that found it. The path may be wrong, and may even leave the map. */
public final class ResultDiagram {
    private ResultDiagram() {}

    public static Picture of(SearchOutcome outcome, PathView view) {
        PathInput input = outcome.input();
        double size = input.cellSize();
        List<Cell> cells = outcome.result().cells();
        Sketch sketch = new Sketch();
        sketch.map(input.grid(), size);
        outcome.better().ifPresent(better -> PathLine.draw(sketch, better.cells(), input.anchor(), size, Style.GHOST));
        PathLine.draw(sketch, cells, input.anchor(), size, SearchColours.PATH_LINE);
        PathLine.waypoints(sketch, cells, input.anchor(), size);
        new EndMarks(input, Plates.ALWAYS, (cell, sight) -> false).draw(sketch, "");

        Box map = input.grid().bounds(size);
        Picture picture = Picture.of(MapPanel.of(sketch, input, map));
        picture = outcome.loss()
                .map(loss -> Card.below(1, List.of(Card.Row.of(Role.BAD, loss))))
                .map(picture::with)
                .orElse(picture);
        picture = view.openList() ? picture.with(SearchCards.result(outcome)) : picture;
        picture = picture.key(SearchColours.PATH_LINE, text("key.path"));
        return outcome.better().isPresent() ? picture.key(Style.GHOST, text("key.expected")) : picture;
    }
}
