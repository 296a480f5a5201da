package glassroom.chapters.room.path.questions;

import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.diagram.QuestionDiagram;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.lesson.quiz.Question;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which questions a step of a search asks. */
public final class PathQuestions {
    /** Runs are scanned for their next question, which would take minutes on a large map. */
    private static final int NODES_ASKED = 500;

    private final SearchTimeline timeline;
    private final Comparison comparison;
    private final int lastAsked;
    private @Nullable QuestionDiagram diagram;

    public PathQuestions(SearchTimeline timeline, Comparison comparison) {
        this.timeline = timeline;
        this.comparison = comparison;
        int[] ends = timeline.ends();
        lastAsked = Math.min(ends[Math.min(NODES_ASKED, ends.length - 1)], timeline.size() - 2);
    }

    public List<Question> at(int step) {
        if (step > lastAsked) {
            return List.of();
        }
        SearchHistory history = timeline.first;
        int stride = history.strides.of(step);
        if (timeline.second != null) {
            if (timeline.second.outcome.input().equals(history.outcome.input())) {
                return List.of();
            }
            ComparisonQuestions both = new ComparisonQuestions(comparison, history.outcome, timeline.second.outcome);
            return step == timeline.ends()[0]
                    ? List.of(both.fewerCells())
                    : step == timeline.ends()[1] ? both.cheaperPath().stream().toList() : List.of();
        } else if (stride == 0) {
            return List.of();
        } else if (step == history.closedAt(history.strides.node(stride))) {
            return new ParentQuestion(timeline, diagram(), step)
                    .question().stream().toList();
        } else if (step != history.strides.last(stride)) {
            return List.of();
        }
        return Stream.of(
                        new NextCellQuestion(history, diagram(), step).question(),
                        new ScoreQuestion(history, diagram(), step).question())
                .flatMap(Optional::stream)
                .toList();
    }

    /** It is made late, since most runs are never asked about. */
    private QuestionDiagram diagram() {
        if (diagram == null) {
            diagram = new QuestionDiagram(timeline.first);
        }
        return diagram;
    }
}
