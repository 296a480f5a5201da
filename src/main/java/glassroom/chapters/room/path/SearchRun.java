package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.diagram.PathDiagram;
import glassroom.chapters.room.path.editing.PathEditing;
import glassroom.chapters.room.path.history.CellLog;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchOutcome;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.chapters.room.path.questions.PathQuestions;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.text.BadInput;
import glassroom.text.Text;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Step;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;

/** The path topic in the stepper. */
final class SearchRun implements Run {
    private final SearchTimeline timeline;
    private final PathView view;
    private final PathDiagram pictures;
    private final PathQuestions questions;

    SearchRun(SearchTimeline timeline, PathView view) {
        this.timeline = timeline;
        this.view = view;
        pictures = new PathDiagram(timeline, view);
        questions = new PathQuestions(timeline, view.comparison());
    }

    @Override
    public int size() {
        return timeline.size();
    }

    @Override
    public Step step(int index) {
        return timeline.step(index);
    }

    @Override
    public DoubleFunction<Picture> picture(int index) {
        return pictures.at(index);
    }

    @Override
    public Text summary() {
        Text first = timeline.first.outcome.summary();
        return timeline.second == null
                ? first
                : text("result.both", brief(timeline.first.outcome), brief(timeline.second.outcome));
    }

    private Text brief(SearchOutcome outcome) {
        SearchResult result = outcome.result();
        Text name = view.comparison().name(outcome.input().rules());
        return text("result.brief", name, result.expanded(), result.found(), result.cost());
    }

    @Override
    public int[] strides() {
        return timeline.ends();
    }

    @Override
    public BitSet stepsAt(Stop stop) {
        return timeline.stepsAt(stop);
    }

    @Override
    public OptionalInt seek(Gesture gesture, int from) {
        if (gesture instanceof Gesture.Action action && action.id().equals(PathEditing.FIRST_DIFFERENCE)) {
            if (timeline.second == null) {
                throw new BadInput("path.seek.single", Comparison.LONGEST_SIDE);
            }
            return OptionalInt.of(
                    timeline.ends()[timeline.firstDifference().orElseThrow(() -> new BadInput("path.seek.alike"))]);
        }
        return gesture instanceof Gesture.Press press
                ? CellSeek.pressed(press, timeline.first.outcome.input())
                        .map(cell -> seekOf(cell).step(press, from, size()))
                        .orElse(OptionalInt.empty())
                : OptionalInt.empty();
    }

    private CellSeek seekOf(Cell pressed) {
        SearchHistory history = timeline.first;
        int cell = history.terrain.number(pressed);
        int closed = Math.min(
                history.closedAt(cell), cell == history.query.goal() ? history.log.takenAt(cell) : CellLog.NEVER);
        return new CellSeek(pressed, history.terrain.isWall(cell), history.log.openedAt(cell), closed);
    }

    @Override
    public List<Question> questions(int index) {
        return questions.at(index);
    }
}
