package glassroom.chapters.rain.flood;

import glassroom.algo.rain.WetTile;
import glassroom.chapters.rain.board.BoardLetters;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.math.Cell;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges which tiles a flood wets, at what distances, and its word on the plants. The order does not count. */
final class FloodJudge implements Judge<FloodInput, FloodOutput, FloodExercise.Methods> {
    static final FloodJudge JUDGE = new FloodJudge();

    /** No water crosses in the first, which tells a flood that forgets its visits from one that never ends at all. */
    private static final List<String> BOARDS = List.of(
            "S,P",
            "S3,P3",
            "S3,P",
            "S,P3",
            "P1,S1",
            "S/P",
            "P2/S2",
            "S3,I1,P3",
            "P1,S1,P",
            "P,S3,P3",
            "S3,T,P3/R,P,R",
            "S3,T,L1,R/R,L3,T2,P3",
            "S3,I1,I1,T,S1/R,R,R,P,R",
            "X,X,X/X,S,X/X,X,X/P,R,R",
            "S1,R,P1",
            "S2/R/P2",
            "S3,S1",
            "S",
            "P",
            "X,X");

    /** Rich in openings, so that the water gets far and meets itself. */
    private static final List<TileKind> PIPES =
            List.of(TileKind.I, TileKind.L, TileKind.T, TileKind.T, TileKind.X, TileKind.X, TileKind.X, TileKind.R);

    /** Long enough for code that gives up after some rounds, and short enough for slow code that is right. */
    private static final int WINDING_SIDE = 8;

    private static final PipeTile ROCK = new PipeTile(TileKind.R, 0);

    private FloodJudge() {}

    @Override
    public List<FloodInput> edgeCases() {
        PipeBoard longWay = PipeBoard.of(WINDING_SIDE, WINDING_SIDE, FloodJudge::winding)
                .with(new Cell(0, 0), new PipeTile(TileKind.S, 3))
                .with(new Cell(0, WINDING_SIDE - 1), new PipeTile(TileKind.P, 1));
        return Stream.concat(BOARDS.stream().map(BoardLetters.TYPE::parse), Stream.of(longWay))
                .map(FloodInput::new)
                .toList();
    }

    /** A tile of one pipe that runs to the right along the even rows, and back along the odd ones. */
    private static PipeTile winding(Cell cell) {
        boolean even = cell.y() % 2 == 0;
        if (cell.x() == 0) {
            return new PipeTile(TileKind.L, even ? 3 : 0);
        }
        return cell.x() == WINDING_SIDE - 1 ? new PipeTile(TileKind.L, even ? 1 : 2) : new PipeTile(TileKind.I, 1);
    }

    @Override
    public FloodInput randomCase(SeededRandom random) {
        PipeBoard board = PipeBoard.of(
                random.nextInt(2, 8),
                random.nextInt(2, 8),
                cell -> new PipeTile(random.pick(PIPES), random.nextInt(4)));
        for (TileKind kind : List.of(TileKind.P, TileKind.S)) {
            for (int left = random.nextInt(1, 4); left > 0; left--) {
                board = board.with(random.pick(board.cells()), new PipeTile(kind, random.nextInt(4)));
            }
        }
        return new FloodInput(board);
    }

    /** With a row or a column fewer, or a rock for a tile. A garden keeps a source and a plant, to look like one. */
    @Override
    public List<FloodInput> simpler(FloodInput input) {
        PipeBoard board = input.board();
        int width = board.width();
        int height = board.height();
        List<PipeBoard> boards = new ArrayList<>();
        for (int gone : IntStream.range(0, height > 1 ? height : 0).toArray()) {
            boards.add(PipeBoard.of(width, height - 1, cell -> board.tile(cell.plus(0, cell.y() < gone ? 0 : 1))));
        }
        for (int gone : IntStream.range(0, width > 1 ? width : 0).toArray()) {
            boards.add(PipeBoard.of(width - 1, height, cell -> board.tile(cell.plus(cell.x() < gone ? 0 : 1, 0))));
        }
        board.cells().stream()
                .filter(cell -> board.tile(cell).kind() != TileKind.R)
                .forEach(cell -> boards.add(board.with(cell, ROCK)));
        boolean mayBeBare = !isGarden(board);
        return boards.stream()
                .filter(smaller -> mayBeBare || isGarden(smaller))
                .map(FloodInput::new)
                .toList();
    }

    private static boolean isGarden(PipeBoard board) {
        return Stream.of(TileKind.S, TileKind.P)
                .allMatch(kind -> board.tiles().stream().anyMatch(tile -> tile.kind() == kind));
    }

    @Override
    public Optional<Text> difference(FloodInput input, FloodOutput answer, FloodOutput right) {
        if (!answer.finished()) {
            return Optional.of(exerciseText("unfinished"));
        }
        FloodedBoard rightly = FloodedBoard.of(input, right);
        return answer.wet().stream()
                .filter(tile -> !input.board().contains(tile.cell()))
                .findFirst()
                .map(tile -> exerciseText("outside", tile.cell()))
                .or(() -> wrongTile(FloodedBoard.of(input, answer), rightly))
                .or(() -> wrongDistance(answer, rightly)
                        .flatMap(tile -> new Differences()
                                .exact(
                                        exerciseText("distance", tile.cell()),
                                        tile.distance(),
                                        rightly.distances().get(tile.cell()))
                                .first()))
                .or(() -> new Differences()
                        .require(answer.watered() == right.watered(), () -> exerciseText("watered", answer.watered()))
                        .first());
    }

    private static Optional<Text> wrongTile(FloodedBoard answer, FloodedBoard right) {
        return answer.firstDifference(right).map(cell -> exerciseText("tile", cell, answer.isWet(cell)));
    }

    /** The first listed tile that is rightly wet, but not at that distance. */
    static Optional<WetTile> wrongDistance(FloodOutput answer, FloodedBoard right) {
        return answer.wet().stream()
                .filter(tile -> right.distances().getOrDefault(tile.cell(), tile.distance()) != tile.distance())
                .findFirst();
    }

    /** A learner's flood that is stopped leaves no tiles to compare. */
    @Override
    public boolean isAlike(FloodInput input, FloodOutput answer, FloodOutput ofThePitfall) {
        return ofThePitfall.finished() ? difference(input, answer, ofThePitfall).isEmpty() : !answer.finished();
    }

    private static Text exerciseText(String key, Object... values) {
        return FloodTopic.TOPIC.text("exercise." + key, values);
    }
}
