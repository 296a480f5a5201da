package glassroom.chapters.bullets.diagram;

import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Framing;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/**
 * The question "make it just miss", or "just hit" after a miss. Only the ship's centre is placed, so the learner has to
 * allow for the radius.
 *
 * @param reach how near the ship's centre must come to be hit
 * @param test the taught code, which judges the answer
 */
public record Reversal(Topic<?, ?> topic, Box view, Vec ship, double reach, Test test) {
    /** Beyond these, the squares of the paper are too small to measure with, or the margin too narrow to judge. */
    private static final double WIDEST_VIEW = 300;

    private static final double LEAST_REACH = 5;

    public interface Test {
        /** Whether a ship at a place is hit, if its radius is larger by so much. */
        boolean hits(Vec ship, double growth);
    }

    /**
     * Empty if no answer would be in view.
     *
     * @param placesAt some places at a distance from what may hit the ship, the most natural first
     * @param sizes a sentence that gives the radii
     */
    public Optional<Question> question(DoubleFunction<Stream<Vec>> placesAt, Text sizes) {
        if (view.width() > WIDEST_VIEW || reach < LEAST_REACH) {
            return Optional.empty();
        }
        boolean hit = test.hits(ship, 0);
        double margin = Math.min(DiagramParts.SQUARE, Numbers.rint(0.4 * reach));
        double growth = hit ? margin : -margin;
        double pitch = Math.min(1, Framing.nudge(view));
        Text prompt = Text.of("bullets.ask.reverse", hit, Figures.of(margin), sizes, DiagramParts.SQUARE);
        Text why = topic.text("ask.reverse.why", hit, Figures.of(reach), Figures.of(reach + growth));
        return placesAt.apply(reach + growth / 2)
                .map(place -> place.snapped(pitch))
                .filter(place ->
                        view.contains(place) && hint(place, hit, growth).isEmpty())
                .findFirst()
                .map(right -> new Placement(ship, pitch, right, place -> hint(place, hit, growth), this::mark))
                .map(placement -> new Question(Level.REASON, prompt, placement, why));
    }

    private Optional<Text> hint(Vec place, boolean wasHit, double growth) {
        if (test.hits(place, 0) == wasHit) {
            return Optional.of(topic.text("ask.reverse.same", wasHit));
        }
        return test.hits(place, growth) == wasHit
                ? Optional.empty()
                : Optional.of(Text.of("bullets.ask.reverse.far", wasHit));
    }

    private void mark(Sketch sketch, Vec place) {
        sketch.line(ship, place, Style.line(Role.RESULT).width(1.5).dashed());
    }
}
