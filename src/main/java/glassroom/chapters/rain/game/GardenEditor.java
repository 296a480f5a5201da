package glassroom.chapters.rain.game;

import glassroom.chapters.rain.board.BoardEditing;
import glassroom.chapters.rain.board.BoardLetters;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.puzzle.GardenGenerator;
import glassroom.chapters.rain.puzzle.WetTiles;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import java.util.stream.Stream;

/** What gestures do to the user's own garden. It lives in the settings, so a restart, a scene and undo all keep it. */
public final class GardenEditor {
    /** Followed by the board to begin from, because an edit of the settings cannot see which stage is on show. */
    public static final String OPEN = "edit:";
    /** Followed by a tool. */
    public static final String PIECE = "piece-";

    public static final String SMALLER = "smaller";
    public static final String LARGER = "larger";
    public static final String SHUFFLE = "shuffle";
    public static final String DONE = "done";

    private static final int MOST_SHUFFLES = 20;

    private GardenEditor() {}

    static Setup edit(Setup setup, Gesture gesture) {
        if (gesture instanceof Gesture.Action action && action.id().startsWith(OPEN)) {
            return setup.withTyped(RainSettings.BOARD, action.id().substring(OPEN.length()))
                    .with(RainSettings.EDITING, true);
        } else if (!setup.get(RainSettings.EDITING)) {
            return setup;
        } else if (gesture instanceof Gesture.Press press) {
            return setup.with(
                    RainSettings.BOARD,
                    BoardEditing.use(setup.get(RainSettings.BOARD), setup.get(RainSettings.PIECE), press));
        }
        return gesture instanceof Gesture.Action action ? act(setup, action.id()) : setup;
    }

    private static Setup act(Setup setup, String button) {
        PipeBoard board = setup.get(RainSettings.BOARD);
        if (button.startsWith(PIECE)) {
            return setup.withTyped(RainSettings.PIECE, button.substring(PIECE.length()));
        }
        return switch (button) {
            case SMALLER -> setup.with(RainSettings.BOARD, grown(board, -1));
            case LARGER ->
                setup.with(RainSettings.BOARD, board.longestSide() < GardenGenerator.LARGEST ? grown(board, 1) : board);
            case SHUFFLE -> setup.with(RainSettings.BOARD, shuffled(board));
            case DONE -> setup.with(RainSettings.BOARD, board).with(RainSettings.EDITING, false);
            default -> setup;
        };
    }

    private static PipeBoard grown(PipeBoard board, int tiles) {
        return BoardEditing.resized(board, Math.max(1, board.width() + tiles), Math.max(1, board.height() + tiles));
    }

    /** Leaves a plant dry if it can. The board seeds it, so that a replay shuffles the same way. */
    private static PipeBoard shuffled(PipeBoard board) {
        SeededRandom random = new Dice(BoardLetters.TYPE.format(board).hashCode()).roll();
        return Stream.generate(() -> GardenGenerator.shuffled(board, random))
                .limit(MOST_SHUFFLES)
                .filter(mixed -> !WetTiles.includeEveryPlant(mixed))
                .findFirst()
                .orElse(board);
    }
}
