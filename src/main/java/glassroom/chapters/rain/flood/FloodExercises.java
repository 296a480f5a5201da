package glassroom.chapters.rain.flood;

import glassroom.chapters.rain.board.PipeTurn;
import glassroom.chapters.rain.puzzle.GardenGenerator;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import java.util.List;
import java.util.stream.Stream;

/** Floods to ask questions about. */
final class FloodExercises {
    private static final int FEWEST_WET = 6;

    private FloodExercises() {}

    /** A garden that one turn would solve, in which the water gets some way. */
    static Setup problem(Dice dice) {
        return Stream.iterate(dice, Dice::next)
                .map(FloodExercises::nearlySolved)
                .filter(FloodExercises::isWorthAsking)
                .findFirst()
                .orElseThrow()
                .toSetup();
    }

    private static FloodInput nearlySolved(Dice dice) {
        GardenGenerator.Puzzle puzzle = GardenGenerator.generate(dice, GardenGenerator.SMALLEST);
        List<PipeTurn> turns = puzzle.plan().turnsLeft(puzzle.board());
        PipeTurn last = turns.get(turns.size() - 1);
        return new FloodInput(puzzle.plan().appliedTo(puzzle.board()).turned(last.cell(), -last.quarters()));
    }

    private static boolean isWorthAsking(FloodInput input) {
        FloodOutput output = Calls.reference(FloodTopic.TOPIC, input);
        return !output.watered() && output.wet().size() >= FEWEST_WET;
    }
}
