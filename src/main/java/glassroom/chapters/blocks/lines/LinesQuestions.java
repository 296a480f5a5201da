package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.LineClear.Label;
import glassroom.algo.blocks.Well;
import glassroom.lesson.Calls;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which rows go, where the others land, and what the second look is for. */
record LinesQuestions(Moment<LinesInput, ClearResult> moment) {
    List<Question> all() {
        // Under a pitfall the hints would teach a rule that the code breaks.
        boolean sound = moment.ghost().isEmpty() && !cleared().isEmpty();
        if (moment.isAt(Label.START)) {
            return Stream.concat(Stream.of(fullRows()), sound ? faller().map(this::landing).stream() : Stream.empty())
                    .toList();
        } else if (sound
                && moment.isAt(Label.TEST)
                && !moment.reached(Label.REMOVE)
                && moment.next().is(Label.REMOVE)) {
            return List.of(looks());
        }
        return sound && moment.isLast() ? List.of(withoutSecondLook()) : List.of();
    }

    private Question fullRows() {
        List<Integer> full = rowsWith(blocks -> blocks == Well.WIDTH);
        return new Question(
                Level.READ,
                Text.of("lines.ask.full"),
                NumberEntry.whole(full.size(), Text.of("lines.ask.full.hint"))
                        .slip(rowsWith(blocks -> blocks >= Well.WIDTH - 1).size(), Text.of("lines.ask.full.nearly")),
                Text.of("lines.ask.full.why", full.isEmpty(), full));
    }

    /** A row that stays and falls. One between full rows takes the most thought, so it comes first. */
    private Optional<Integer> faller() {
        return rowsWith(blocks -> blocks > 0 && blocks < Well.WIDTH).stream()
                .filter(y -> fall(y) > 0)
                .max(Comparator.<Integer, Boolean>comparing(
                                y -> fall(y) < cleared().size())
                        .thenComparing(this::fall));
    }

    private Question landing(int y) {
        int fall = fall(y);
        return new Question(
                Level.WORK_OUT,
                Text.of("lines.ask.land", y),
                NumberEntry.whole(y + fall, Text.of("lines.ask.land.hint"))
                        .slip(y - fall, Text.of("lines.ask.land.sign"))
                        .slip(y + cleared().size(), Text.of("lines.ask.land.above"))
                        .slip(fall, Text.of("lines.ask.land.distance")),
                Text.of("lines.ask.land.why", y, fall, y + fall));
    }

    private Question looks() {
        int y = cleared().get(0);
        long tests = moment.steps().stream()
                .filter(step -> step.is(Label.TEST) && step.values().number("y") == y)
                .count();
        return new Question(
                Level.REASON,
                Text.of("lines.ask.looks", y),
                NumberEntry.whole(tests, Text.of("lines.ask.looks.hint"))
                        .slip(1, Text.of("lines.ask.looks.once"))
                        .slip((double) (tests - 1), Text.of("lines.ask.looks.last")),
                Text.of("lines.ask.looks.why", y, tests - 1, tests, tests == 2));
    }

    private Question withoutSecondLook() {
        ClearResult hasty = Calls.under(Setup.DEFAULTS.with(LinesSettings.SKIP_AFTER_CLEAR, true))
                .answer(LinesTopic.TOPIC, moment.input());
        List<Integer> missed =
                cleared().stream().filter(y -> !hasty.cleared().contains(y)).toList();
        return new Question(
                        Level.REASON,
                        Text.of("lines.ask.hasty", LineClear.POINTS_PER_ROW),
                        NumberEntry.whole(hasty.score(), Text.of("lines.ask.hasty.hint"))
                                .slip(moment.output().score(), Text.of("lines.ask.hasty.same"))
                                .slip(hasty.cleared().size(), Text.of("lines.ask.hasty.rows")),
                        Text.of("lines.ask.hasty.why", missed.isEmpty(), missed, hasty.score()))
                .hiding(told -> new LinesDiagram(moment, 1).unscanned(List.of()))
                .revealing(told -> new LinesDiagram(moment, 1).unscanned(missed));
    }

    private int fall(int y) {
        return (int) cleared().stream().filter(gone -> gone > y).count();
    }

    private List<Integer> cleared() {
        return moment.output().cleared();
    }

    private List<Integer> rowsWith(IntPredicate blocks) {
        List<String> rows = moment.input().well().rows();
        return IntStream.range(0, Well.HEIGHT)
                .filter(y -> blocks.test(LineClear.countBlocks(rows.get(y))))
                .boxed()
                .toList();
    }
}
