package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.AnsweredWell;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.lesson.code.Tracing;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Judges the rows that a scan clears, the well that it leaves and its score. */
final class LinesJudge implements Judge<LinesInput, ClearResult, LinesExercise.Methods> {
    static final LinesJudge JUDGE = new LinesJudge();

    private static final String FULL = "##########";
    private static final String ONE_BLOCK = "#.........";

    private LinesJudge() {}

    @Override
    public List<LinesInput> edgeCases() {
        List<List<String>> stacks = new ArrayList<>(List.of(
                List.of(FULL),
                List.of(),
                List.of(ONE_BLOCK, FULL),
                List.of(FULL, ONE_BLOCK),
                List.of(FULL, FULL),
                List.of(FULL, ONE_BLOCK, FULL),
                List.of(ONE_BLOCK, Well.EMPTY_ROW, FULL),
                List.of(ONE_BLOCK, FULL, FULL, FULL, FULL),
                Collections.nCopies(Well.HEIGHT, FULL)));
        for (int x = 0; x < Well.WIDTH; x++) {
            stacks.add(List.of(FULL.substring(0, x) + Well.GAP + FULL.substring(x + 1)));
        }
        for (int y = 0; y < Well.HEIGHT; y++) {
            stacks.add(replaced(Collections.nCopies(Well.HEIGHT, ONE_BLOCK), y, FULL));
        }
        return stacks.stream().map(LinesJudge::stacked).toList();
    }

    @Override
    public LinesInput randomCase(SeededRandom random) {
        List<String> rows = new ArrayList<>();
        for (int left = random.nextInt(1, Well.HEIGHT + 1); left > 0; left--) {
            char[] row = FULL.toCharArray();
            random.ints(random.pick(List.of(0, 0, 1, 1, 3, 12)), 0, Well.WIDTH).forEach(x -> row[x] = Well.GAP);
            rows.add(new String(row));
        }
        return stacked(rows);
    }

    /** With a row taken out of the stack, or emptied, or cut down to one block. */
    @Override
    public List<LinesInput> simpler(LinesInput input) {
        List<String> stack = WellSetting.stack(input.well());
        List<LinesInput> barer = new ArrayList<>();
        for (int y = 0; y < stack.size(); y++) {
            for (String row : List.of(Well.EMPTY_ROW, ONE_BLOCK)) {
                if (LineClear.countBlocks(row) < LineClear.countBlocks(stack.get(y))) {
                    barer.add(stacked(replaced(stack, y, row)));
                }
            }
        }
        return new Simpler<LinesInput>()
                .list(stack, LinesJudge::stacked)
                .also(barer)
                .all();
    }

    private static List<String> replaced(List<String> rows, int y, String row) {
        List<String> changed = new ArrayList<>(rows);
        changed.set(y, row);
        return changed;
    }

    private static LinesInput stacked(List<String> bottomRows) {
        return new LinesInput(WellSetting.stacked(bottomRows));
    }

    @Override
    public Optional<Text> difference(LinesInput input, ClearResult answer, ClearResult right) {
        Differences differences = new Differences()
                .require(
                        answer.cleared().equals(right.cleared()),
                        () -> Text.of("code.check.differs", exerciseText("cleared"), rows(answer), rows(right)));
        return AnsweredWell.compared(differences, answer.well(), right.well())
                .exact(exerciseText("score"), answer.score(), right.score())
                .first();
    }

    private static Text rows(ClearResult result) {
        return exerciseText("rows", result.cleared().isEmpty(), result.cleared());
    }

    /** In the game a block is its piece's letter, which settings cannot say. So each case is tried with letters too. */
    @Override
    public Optional<Text> examine(LinesExercise.Methods code, LinesInput input) {
        LinesInput lettered = new LinesInput(Wells.lettered(input.well()));
        ClearResult answer = LinesExercise.EXERCISE.answer(code, lettered, Tracing.NONE);
        return difference(lettered, answer, Calls.reference(LinesTopic.TOPIC, lettered))
                .map(difference -> Text.of("blocks.check.lettered", difference));
    }

    private static Text exerciseText(String key, Object... values) {
        return LinesTopic.TOPIC.text("exercise." + key, values);
    }
}
