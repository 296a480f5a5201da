package glassroom.chapters.room.path;

import glassroom.algo.search.PlainAStar;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.PathMap;
import glassroom.algo.search.fast.PathMaps;
import glassroom.chapters.room.path.diagram.ResultDiagram;
import glassroom.chapters.room.path.editing.PathEditing;
import glassroom.chapters.room.path.history.CellLog;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.CellSteps;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Touched;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.picture.Picture;
import glassroom.text.BadInput;
import glassroom.trace.Excerpt;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Finding a cheapest path, for a learner to write. */
public final class PathExercise implements Exercise<PathInput, SearchResult, PathExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        List<Cell> findPath(PathMap map, Cell start, Cell goal);

        /** Only the judge calls it. A search that has none is judged on its path alone. */
        default double estimate(Cell cell, Cell goal) {
            return PlainAStar.estimate(cell, goal);
        }
    }

    static final PathExercise EXERCISE = new PathExercise();

    private static final SearchResult NO_PATH = new SearchResult(List.of(), 0, 0, true);

    private PathExercise() {}

    @Override
    public Topic<PathInput, SearchResult> topic() {
        return PathTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(PathMap.class);
    }

    @Override
    public List<Excerpt> solution() {
        return List.of(Excerpt.of(PlainAStar.class, "findPath"));
    }

    @Override
    public List<Rung> rungs() {
        return List.of(
                new Rung("estimate", List.of("estimate"), List.of("findPath")),
                new Rung("relax", List.of("relax"), List.of("findPath")),
                Rung.whole("findPath").giving("estimate"));
    }

    @Override
    public SearchResult answer(Methods code, PathInput input, Tracing tracing) {
        Grid grid = input.grid();
        if (!grid.contains(input.from()) || !grid.contains(input.to())) {
            return NO_PATH;
        }
        BitSet expanded = new BitSet();
        PathMap map = PathMaps.of(grid, input.rules().diagonals(), new PathMaps.Watcher() {
            @Override
            public void asked(Cell cell) {
                tracing.touch(cell);
            }

            @Override
            public void expanded(Cell cell) {
                tracing.expand(cell);
                if (grid.contains(cell)) {
                    expanded.set(cell.y() * grid.width() + cell.x());
                }
            }
        });
        // One cell over the limit is kept, to tell that there were too many.
        List<Cell> cells = code.findPath(map, input.from(), input.to()).stream()
                .limit(Verdict.mostCells(grid) + 1L)
                .toList();
        return new SearchResult(cells, cost(cells, grid), expanded.cardinality(), true);
    }

    /** Each step costs its length times the weight that it enters, whether it is allowed or not. */
    static double cost(List<Cell> cells, Grid grid) {
        double cost = 0;
        for (int i = 1; i < cells.size(); i++) {
            double length = cells.get(i).corner(1).distanceTo(cells.get(i - 1).corner(1));
            cost += length * Math.max(Grid.FLOOR, grid.weight(cells.get(i)));
        }
        return cost;
    }

    @Override
    public SearchResult noAnswer(PathInput input) {
        return NO_PATH;
    }

    @Override
    public Optional<Judge<PathInput, SearchResult, Methods>> judge() {
        return Optional.of(new PathJudge());
    }

    @Override
    public Picture picture(Setup setup, SearchResult output, Touched touched, Supplier<Picture> ofTheAnswer) {
        PathInput input = PathInput.of(setup);
        PathView view = PathView.of(setup);
        return touched.isLastStep()
                ? ResultDiagram.after(touched, Verdict.on(input, output), view)
                : ResultDiagram.during(touched, input, view);
    }

    /** To the tools that go to a step, a touched cell is open and an expanded one is closed. */
    @Override
    public OptionalInt seek(PathInput input, Gesture gesture, int from, CellSteps steps) {
        if (gesture instanceof Gesture.Action action && action.id().equals(PathEditing.FIRST_DIFFERENCE)) {
            throw new BadInput("path.note.unheeded");
        }
        return gesture instanceof Gesture.Press press
                ? CellSeek.pressed(press, input)
                        .map(cell -> new CellSeek(
                                cell,
                                input.grid().isWall(cell),
                                steps.touchedAt(cell).orElse(CellLog.NEVER),
                                steps.expandedAt(cell).orElse(CellLog.NEVER)))
                        .map(seek -> seek.step(press, from, steps.size()))
                        .orElse(OptionalInt.empty())
                : OptionalInt.empty();
    }
}
