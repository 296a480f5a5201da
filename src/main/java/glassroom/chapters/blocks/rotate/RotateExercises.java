package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Kicks;
import glassroom.algo.blocks.Kind;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.Board;
import glassroom.chapters.blocks.Tiles;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** Turns to predict. */
final class RotateExercises {
    private static final List<Kind> TURNING = List.of(Kind.I, Kind.J, Kind.L, Kind.S, Kind.T, Kind.Z);

    private RotateExercises() {}

    /** A piece at rest on a ragged stack, where it cannot turn in place. One in five may be refused. */
    static Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        boolean mayRefuse = random.nextInt(5) == 0;
        while (true) {
            Setup setup = scene(random);
            Cell kick = RotateTopic.TOPIC.compute(setup, Probe.SILENT).kick();
            if (kick == null ? mayRefuse : !kick.equals(new Cell(0, 0))) {
                return setup;
            }
        }
    }

    private static Setup scene(SeededRandom random) {
        int[] heights = random.ints(Well.WIDTH, 0, 7).toArray();
        Grid board = Grid.of(Well.WIDTH, Well.HEIGHT, (x, y) -> Well.HEIGHT - y <= heights[x] ? Grid.WALL : Grid.FLOOR);
        Piece piece = Piece.of(TURNING.get(random.nextInt(TURNING.size())), random.nextInt(4), new Cell(0, 0));
        Box blocks = Tiles.bounds(piece.cells());
        int column = random.nextInt(Well.WIDTH - (int) blocks.width() + 1) - (int) blocks.x();
        return RotateSettings.with(Setup.DEFAULTS, Board.well(board).dropped(piece.moved(new Cell(column, 0))))
                .with(RotateSettings.BOARD, board)
                .with(RotateSettings.TURN, random.nextBoolean() ? Spin.CW : Spin.CCW)
                .with(RotateSettings.KICKS, random.nextBoolean() ? Kicks.SRS : Kicks.SIDEWAYS);
    }

    static Question firstFit(Story story) {
        Cell winner = story.moment().output().kick();
        List<Question.Answer> answers = new ArrayList<>();
        for (Cell kick : story.offsets()) {
            List<Cell> hits = story.well().hits(story.tried(kick));
            boolean right = kick.equals(winner);
            String why = right ? "right" : hits.isEmpty() ? "late" : "blocked";
            answers.add(new Question.Answer(
                    Text.plain(kick), null, right, Text.of("rotate.ask." + why, kick, winner, hits)));
        }
        Text reason = winner == null ? Text.of("rotate.ask.refused") : Text.of("rotate.ask.right", winner);
        answers.add(new Question.Answer(Text.of("rotate.ask.none"), null, winner == null, reason));
        return new Question(Text.of("rotate.ask"), List.copyOf(answers));
    }
}
