package glassroom.chapters.rain.flood;

import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTurn;
import glassroom.chapters.rain.puzzle.GardenGenerator;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import java.util.List;

/** Floods to predict. */
final class FloodExercises {
    private FloodExercises() {}

    /** A garden that is solved but for the last pipe that needed a turn. */
    static Setup problem(Dice dice) {
        GardenGenerator.Puzzle puzzle = GardenGenerator.generate(dice, GardenGenerator.SMALLEST);
        List<PipeTurn> turns = puzzle.plan().turnsLeft(puzzle.board());
        PipeTurn last = turns.get(turns.size() - 1);
        PipeBoard board = puzzle.plan().appliedTo(puzzle.board()).turned(last.cell(), -last.quarters());
        return Setup.DEFAULTS.with(FloodSettings.BOARD, board);
    }
}
