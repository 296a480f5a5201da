package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceDrop;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Rotation.Label;
import glassroom.algo.blocks.TurnResult;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a block goes, what is in the way, and which offset wins. */
record RotateQuestions(RotationProgress rotation) {
    private static final int LAST_STAGE = RotationProgress.STAGES - 1;

    List<Question> all() {
        Moment<RotateInput, TurnResult> moment = rotation.moment();
        if (moment.isAt(Label.TRANSPOSE, Label.reverseFirst)) {
            return List.of(mirrored());
        }
        return moment.isAt(Label.OFFSETS) && isNearObstacle() ? List.of(blocked(), winner()) : List.of();
    }

    /** In mid-air the close-up shows no wall, floor or stack to ask about. */
    private boolean isNearObstacle() {
        Piece turned = rotation.tried(new Cell(0, 0));
        return Stream.of(rotation.piece(), turned)
                .flatMap(piece -> Stream.of(new Cell(-1, 0), new Cell(1, 0), new Cell(0, 1), new Cell(0, 0))
                        .map(piece::moved))
                .anyMatch(piece -> !Rotation.hits(rotation.well(), piece).isEmpty());
    }

    /** Asks about the block that the second mirroring moves farthest. */
    private Question mirrored() {
        List<Cell> before = rotation.shapes().get(LAST_STAGE - 1).blocks();
        List<Cell> after = rotation.shapes().get(LAST_STAGE).blocks();
        int block = IntStream.range(0, before.size())
                .boxed()
                .max(Comparator.comparingDouble(i -> place(before.get(i)).distanceTo(place(after.get(i)))))
                .orElseThrow();
        Cell from = before.get(block);
        Cell to = after.get(block);
        boolean transposes = rotation.transposes(LAST_STAGE);
        Placement placement = new Placement(
                place(from),
                1,
                place(to),
                point -> point.equals(place(to)) ? Optional.empty() : Optional.of(slip(from, point, transposes)),
                RotateQuestions::marker);
        return new Question(
                Level.WORK_OUT,
                Text.of("rotate.ask.block", transposes, block + 1),
                placement,
                Text.of("rotate.ask.block.why", transposes, block + 1, from, to, size() - 1, from.x(), to.x()));
    }

    private static void marker(Sketch sketch, Vec point) {
        Box cell = Box.around(point, 1, 1);
        sketch.rect(cell, Style.line(Role.RESULT).width(3));
        sketch.keepClear(cell);
    }

    private Text slip(Cell from, Vec point, boolean transposes) {
        Box matrix = Box.holding(place(new Cell(0, 0)), place(new Cell(size() - 1, size() - 1)));
        if (!matrix.contains(point)) {
            return Text.of("rotate.ask.block.outside");
        } else if (point.equals(place(from))) {
            return Text.of("rotate.ask.block.unmoved");
        }
        return Text.of("rotate.ask.block.hint", transposes);
    }

    private Question blocked() {
        Piece turned = rotation.tried(rotation.offsets().get(0));
        List<Cell> hits = Rotation.hits(rotation.well(), turned);
        long inStack = hits.stream().filter(PieceDrop::isInside).count();
        return new Question(
                Level.READ,
                Text.of("rotate.ask.hits", turned.kind()),
                NumberEntry.whole(hits.size(), Text.of("rotate.ask.hits.hint"))
                        .slip((double) inStack, Text.of("rotate.ask.hits.walls"))
                        .slip(turned.cells().size() - hits.size(), Text.of("rotate.ask.hits.free")),
                Text.of("rotate.ask.hits.why", hits.isEmpty(), hits));
    }

    private Question winner() {
        Cell kick = rotation.moment().output().kick();
        Stream<Choice.Option> offsets = rotation.offsets().stream()
                .map(offset -> Choice.Option.of(Text.plain(offset), offset.equals(kick), whyNot(offset)));
        Choice.Option none =
                Choice.Option.of(Text.of("rotate.ask.kick.none"), kick == null, Text.of("rotate.ask.kick.some"));
        return new Question(
                Level.REASON,
                Text.of("rotate.ask.kick", rotation.piece().kind()),
                new Choice(Stream.concat(offsets, Stream.of(none)).toList()),
                kick == null
                        ? Text.of("rotate.ask.kick.refused")
                        : Text.of(
                                "rotate.ask.kick.why",
                                kick,
                                rotation.tried(kick).cells()));
    }

    private Text whyNot(Cell offset) {
        List<Cell> hits = Rotation.hits(rotation.well(), rotation.tried(offset));
        return hits.isEmpty() ? Text.of("rotate.ask.kick.late") : Text.of("rotate.ask.kick.blocked", hits.get(0));
    }

    private Vec place(Cell cell) {
        return MirrorFigure.centre(LAST_STAGE, size(), cell);
    }

    private int size() {
        return rotation.piece().shape().size();
    }
}
