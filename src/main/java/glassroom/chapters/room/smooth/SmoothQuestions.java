package glassroom.chapters.room.smooth;

import glassroom.lesson.Run;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether a waypoint stays, how long a straight line is, and which wall only a body would hit. */
record SmoothQuestions(SmoothInput input) {
    /** In cells. A gap nearer than this to its limit cannot be judged by eye. */
    private static final double PLAIN = 1 / 16.0;

    /** In cells. The cells of a longer line are too small to count. */
    private static final int LONGEST_LINE = 14;

    private static final int COLUMNS = 9;
    private static final int ROWS = 6;

    /** A small yard with a wall in the way, on which all three levels are asked. */
    static Setup problem(SeededRandom random) {
        while (true) {
            Box wall =
                    new Box(random.nextInt(3, 6), random.nextInt(ROWS - 1), random.nextInt(1, 3), random.nextInt(2, 4));
            Grid walls =
                    Grid.of(COLUMNS, ROWS, (x, y) -> wall.contains(new Cell(x, y).centre(1)) ? Grid.WALL : Grid.FLOOR);
            Setup setup = Setup.DEFAULTS
                    .with(SmoothSettings.GRID, walls)
                    .with(SmoothSettings.FROM, new Cell(0, random.nextInt(ROWS)))
                    .with(SmoothSettings.TO, new Cell(COLUMNS - 1, random.nextInt(ROWS)));
            Run run = SmoothTopic.TOPIC.run(setup);
            List<Level> levels = IntStream.range(0, run.size())
                    .mapToObj(run::questions)
                    .flatMap(List::stream)
                    .map(Question::level)
                    .toList();
            if (levels.containsAll(List.of(Level.values()))) {
                return setup;
            }
        }
    }

    /** Asked where a wall is near, and the picture is plain. */
    Optional<Question> verdict(Shortcut tried, Supplier<Picture> picture) {
        boolean clear = tried.isClear();
        return input.nearestWall(tried.from(), tried.to())
                .map(wall -> input.gap(tried.from(), tried.to(), wall))
                .filter(gap -> Math.abs(gap - input.radius()) >= PLAIN * input.cellSize())
                .map(gap -> new Question(
                                Level.READ,
                                Text.of("smooth.ask.verdict"),
                                Choice.either(
                                        Text.of("smooth.answer.dropped"),
                                        Text.of("smooth.answer.kept"),
                                        clear,
                                        Text.of("smooth.ask.verdict.hint", clear)),
                                Text.of("smooth.ask.verdict.why", gap, input.radius(), clear))
                        .hiding(told -> picture.get())
                        .revealing(told -> picture.get()));
    }

    /** About the longest slanting line of the finished string, between two cells' centres. */
    List<Question> onLines(List<Vec> string) {
        return IntStream.range(1, string.size())
                .mapToObj(i -> string.subList(i - 1, i + 1))
                .filter(this::isWorthAsking)
                .max(Comparator.comparingDouble(SmoothInput::length))
                .map(line -> Stream.concat(
                                Stream.of(length(line.get(0), line.get(1))), graze(line.get(0), line.get(1)).stream())
                        .toList())
                .orElse(List.of());
    }

    private boolean isWorthAsking(List<Vec> line) {
        double size = input.cellSize();
        Vec way = line.get(1).minus(line.get(0));
        return way.x() != 0
                && way.y() != 0
                && way.length() <= LONGEST_LINE * size
                && size == Math.floor(size)
                && line.stream().allMatch(end -> Cell.at(end, size).centre(size).equals(end));
    }

    private Question length(Vec from, Vec to) {
        double size = input.cellSize();
        double across = Math.abs(to.x() - from.x()) / size;
        double down = Math.abs(to.y() - from.y()) / size;
        double squares = across * across + down * down;
        double length = from.distanceTo(to);
        double stairs = Math.abs(across - down) + Math.sqrt(2) * Math.min(across, down);
        return new Question(
                        Level.WORK_OUT,
                        Text.of("smooth.ask.length", size),
                        NumberEntry.rounded(length, 0, Text.of("smooth.ask.length.hint"))
                                .slip((across + down) * size, Text.of("smooth.ask.length.sum"))
                                .slip(stairs * size, Text.of("smooth.ask.length.stairs"))
                                .slip(length / size, Text.of("smooth.ask.length.cells")),
                        Text.of(
                                "smooth.ask.length.why",
                                across,
                                down,
                                squares,
                                size,
                                length == Math.floor(length) ? "=" : "≈",
                                length))
                .hiding(told -> triangle(from, to, across, down));
    }

    private Picture triangle(Vec from, Vec to, double across, double down) {
        SmoothFigure figure = new SmoothFigure(input);
        Sketch sketch = figure.sketch();
        Vec corner = new Vec(to.x(), from.y());
        sketch.polyline(
                List.of(from, corner, to), Style.line(Role.INK).width(1.5).dashed());
        Marks.rightAngle(sketch, from, corner, to);
        figure.string(List.of(from, to));
        Marks.measure(sketch, from, corner, to, Text.of("smooth.label.cells", across, across == 1), Role.INK);
        Marks.measure(sketch, corner, to, from, Text.of("smooth.label.cells", down, down == 1), Role.INK);
        Marks.measure(sketch, from, to, corner, Text.formula("?"), Role.RESULT);
        return figure.picture(List.of(from, to));
    }

    private Optional<Question> graze(Vec from, Vec to) {
        double size = input.cellSize();
        double plain = PLAIN * size;
        Box round = Box.holding(from, to).grown(size);
        Cell first = Cell.at(round.corner(), size);
        Cell last = Cell.at(new Vec(round.right(), round.bottom()), size);
        return IntStream.rangeClosed(first.x(), last.x())
                .boxed()
                .flatMap(x -> IntStream.rangeClosed(first.y(), last.y()).mapToObj(y -> new Cell(x, y)))
                .filter(this::isFloor)
                .filter(cell ->
                        input.gap(from, to, cell) >= plain && input.gap(from, to, cell) <= input.radius() - plain)
                .findFirst()
                .map(cell -> new Question(
                                Level.REASON,
                                Text.of("smooth.ask.graze", input.radius()),
                                new Placement(
                                        from,
                                        size / 2,
                                        cell.centre(size),
                                        at -> grazeHint(from, to, Cell.at(at, size)),
                                        (sketch, at) -> sketch.rect(
                                                Cell.at(at, size).box(size),
                                                Style.tint(Role.WALL, 0.6).outlined(Role.INK))),
                                Text.of("smooth.ask.graze.why", cell, input.gap(from, to, cell), input.radius()))
                        .on(walk(from, to, false), walk(from, to, true))
                        .shadingRightPlaces());
    }

    private Optional<Text> grazeHint(Vec from, Vec to, Cell cell) {
        double gap = input.gap(from, to, cell);
        if (!isFloor(cell)) {
            return Optional.of(Text.of("smooth.ask.graze.floor"));
        } else if (gap == 0) {
            return Optional.of(Text.of("smooth.ask.graze.touches"));
        }
        return gap > input.radius() ? Optional.of(Text.of("smooth.ask.graze.far")) : Optional.empty();
    }

    private boolean isFloor(Cell cell) {
        return input.walls().contains(cell) && !input.walls().isWall(cell);
    }

    private Picture walk(Vec from, Vec to, boolean withBand) {
        SmoothFigure figure = new SmoothFigure(input);
        if (withBand) {
            figure.band(List.of(from, to), Role.SECONDARY);
        }
        figure.string(List.of(from, to));
        figure.body(from, Role.SECONDARY);
        figure.body(to, Role.SECONDARY);
        return figure.picture(List.of(from, to));
    }
}
