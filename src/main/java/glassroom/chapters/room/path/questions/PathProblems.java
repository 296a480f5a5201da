package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.TO;

import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes small maps to ask questions on. */
public final class PathProblems {
    private PathProblems() {}

    /** One on which a parent that is asked about changes about as often as not. */
    public static Setup of(Dice dice) {
        SeededRandom random = dice.roll();
        return Stream.generate(() -> map(random))
                .filter(PathProblems::isBalanced)
                .findFirst()
                .orElseThrow();
    }

    /** A wall between the two ends, with a way round it and a few loose blocks. */
    private static Setup map(SeededRandom random) {
        int wall = 2 + random.nextInt(2);
        int top = random.nextInt(3);
        Cell from = new Cell(0, random.nextInt(5));
        Cell to = new Cell(6, random.nextInt(5));
        Grid grid = Grid.of(7, 5, (x, y) -> {
            boolean inWall = x == wall && y >= top && y < top + 3;
            boolean loose = x == wall + 2 && y > 0 && random.nextInt(3) == 0;
            return inWall || loose ? Grid.WALL : Grid.FLOOR;
        });
        return Setup.DEFAULTS.with(GRID, grid).with(FROM, from).with(TO, to);
    }

    private static boolean isBalanced(Setup setup) {
        SearchTimeline timeline = new SearchTimeline(PathInput.of(setup), Comparison.OFF, Set.of());
        if (!timeline.first.log.hasLowerings()) {
            return false;
        }
        PathQuestions questions = new PathQuestions(timeline, Comparison.OFF);
        List<Reply> answers = IntStream.range(1, timeline.first.strides.count() - 1)
                .map(stride -> timeline.first.closedAt(timeline.first.strides.node(stride)))
                .mapToObj(questions::at)
                .flatMap(List::stream)
                .map(question -> question.form().solution())
                .toList();
        int changed = Collections.frequency(answers, ParentQuestion.CHANGES);
        int kept = answers.size() - changed;
        return changed > 0 && kept > 0 && Math.abs(changed - kept) <= 1;
    }
}
