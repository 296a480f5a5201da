package glassroom.chapters.rain.board;

import glassroom.lesson.input.Gesture;
import glassroom.math.Cell;
import java.util.List;
import java.util.stream.Stream;

/** Editing a board by hand, the same in the game's editor and in the flood's diagram. */
public final class BoardEditing {
    public static final String TURN = "turn";
    /** Turning, then one tool for laying each kind. */
    public static final List<String> TOOLS = Stream.concat(
                    Stream.of(TURN), Stream.of(TileKind.values()).map(TileKind::name))
            .toList();

    private BoardEditing() {}

    /** A press lays the tool's kind, or turns a tile that has it already. The right button turns back. */
    public static PipeBoard use(PipeBoard board, String tool, Gesture.Press press) {
        Cell cell = Cell.at(press.at(), 1);
        if (!board.contains(cell)) {
            return board;
        }
        boolean turns = tool.equals(TURN)
                || press.secondary()
                || board.tile(cell).kind().name().equals(tool);
        return turns
                ? board.turned(cell, press.secondary() ? -1 : 1)
                : board.with(cell, new PipeTile(TileKind.valueOf(tool), 0));
    }

    /** Cropped, or filled out with rocks, at the right and the bottom. */
    public static PipeBoard resized(PipeBoard board, int width, int height) {
        return PipeBoard.of(
                width, height, cell -> board.contains(cell) ? board.tile(cell) : new PipeTile(TileKind.R, 0));
    }
}
