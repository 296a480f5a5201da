package glassroom.chapters.rain;

import glassroom.algo.rain.Board;
import glassroom.chapters.rain.board.BoardLetters;
import glassroom.chapters.rain.board.Generator;
import glassroom.chapters.rain.board.Spread;
import glassroom.chapters.rain.board.Trowel;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.trace.Probe;
import java.util.stream.Stream;

/** What gestures do to the user's own garden. It lives in the settings, so a restart, a scene and undo all keep it. */
final class Editor {
    /** Followed by the board to begin from, because an edit of the settings cannot see which stage is on show. */
    static final String OPEN = "edit:";
    /** Followed by a tool. */
    static final String PIECE = "piece-";

    static final String SMALLER = "smaller";
    static final String LARGER = "larger";
    static final String SHUFFLE = "shuffle";
    static final String DONE = "done";

    private static final int MOST_SHUFFLES = 20;

    private Editor() {}

    static Setup edit(Setup setup, Gesture gesture) {
        if (gesture instanceof Gesture.Action action && action.id().startsWith(OPEN)) {
            return setup.withTyped(RainSettings.BOARD, action.id().substring(OPEN.length()))
                    .with(RainSettings.EDITING, true);
        } else if (!setup.get(RainSettings.EDITING)) {
            return setup;
        } else if (gesture instanceof Gesture.Press press) {
            return setup.with(
                    RainSettings.BOARD,
                    Trowel.use(setup.get(RainSettings.BOARD), setup.get(RainSettings.PIECE), press));
        }
        return gesture instanceof Gesture.Action action ? act(setup, action.id()) : setup;
    }

    private static Setup act(Setup setup, String button) {
        Board board = setup.get(RainSettings.BOARD);
        if (button.startsWith(PIECE)) {
            return setup.withTyped(RainSettings.PIECE, button.substring(PIECE.length()));
        }
        return switch (button) {
            case SMALLER -> setup.with(RainSettings.BOARD, grown(board, -1));
            case LARGER ->
                setup.with(RainSettings.BOARD, board.longestSide() < Generator.LARGEST ? grown(board, 1) : board);
            case SHUFFLE -> setup.with(RainSettings.BOARD, shuffled(board));
            case DONE -> setup.with(RainSettings.BOARD, board).with(RainSettings.EDITING, false);
            default -> setup;
        };
    }

    private static Board grown(Board board, int tiles) {
        return Trowel.resized(board, Math.max(1, board.width() + tiles), Math.max(1, board.height() + tiles));
    }

    /** Leaves a plant dry if it can. The board seeds it, so that a replay shuffles the same way. */
    private static Board shuffled(Board board) {
        SeededRandom random = new Dice(BoardLetters.TYPE.format(board).hashCode()).roll();
        return Stream.generate(() -> Generator.shuffled(board, random))
                .limit(MOST_SHUFFLES)
                .filter(mixed -> !Spread.of(mixed, Probe.SILENT).watered())
                .findFirst()
                .orElse(board);
    }
}
