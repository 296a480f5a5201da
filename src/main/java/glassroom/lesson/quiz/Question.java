package glassroom.lesson.quiz;

import glassroom.lesson.input.Gesture;
import glassroom.math.Box;
import glassroom.picture.Card;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A prediction to make before a deciding step. Its answers come from the run, and several may be right.
 *
 * @param covers cards to show while it is open, each in place of the one of its dock and size that would tell the answer
 */
public record Question(Text prompt, List<Answer> answers, List<Card> covers) {
    private static final String BUTTON = "answer-";

    public Question(Text prompt, List<Answer> answers) {
        this(prompt, answers, List.of());
    }

    /**
     * One thing that the learner can choose.
     *
     * @param area where to click for it in the picture's first panel; without one it gets a button
     * @param reason why it is right or wrong, with the numbers
     */
    public record Answer(Text name, @Nullable Box area, boolean right, Text reason) {}

    /** A choice between two answers, of which one is right, with the same explanation for both. */
    public static Question either(Text prompt, Text first, Text second, boolean firstIsRight, Text reason) {
        return new Question(
                prompt,
                List.of(
                        new Answer(first, null, firstIsRight, reason),
                        new Answer(second, null, !firstIsRight, reason)));
    }

    /** The picture with a button on each answer that has a place, instead of the handles that would edit it. */
    public Picture drawnOn(Picture picture) {
        List<Panel> panels = new ArrayList<>();
        for (Panel panel : picture.panels()) {
            Stream<Shape> own = panels.isEmpty() ? buttons(Answer::area) : Stream.empty();
            List<Shape> shapes =
                    Stream.concat(asking(panel.shapes()).stream(), own).toList();
            panels.add(new Panel(panel.frame(), panel.view(), panel.extent(), shapes, List.of()));
        }
        return new Picture(
                List.copyOf(panels), picture.cards().stream().map(this::covered).toList(), picture.legend());
    }

    private List<Shape> asking(List<Shape> shapes) {
        return shapes.stream().flatMap(this::asking).toList();
    }

    private Stream<Shape> asking(Shape shape) {
        if (shape instanceof Shape.Detail detail) {
            return Stream.of(new Shape.Detail(sight -> asking(detail.shapes().apply(withoutHover(sight)))));
        } else if (shape instanceof Shape.Place place) {
            return buttons(answer -> answer.name().equals(place.name()) ? place.area() : null);
        }
        return Stream.of(shape);
    }

    /** A button for each answer that is given an area. */
    private Stream<Shape> buttons(Function<Answer, @Nullable Box> areaOf) {
        Stream.Builder<Shape> shapes = Stream.builder();
        for (int i = 0; i < answers.size(); i++) {
            Box area = areaOf.apply(answers.get(i));
            if (area != null) {
                shapes.add(new Shape.Rect(area, 0, Style.line(Role.INK).width(1).dashed()));
                shapes.add(new Shape.Control(
                        Handle.button(BUTTON + i, answers.get(i).name(), area)));
            }
        }
        return shapes.build();
    }

    private Card covered(Card card) {
        return covers.stream()
                .filter(cover -> cover.dock() == card.dock() && cover.size() == card.size())
                .findFirst()
                .orElse(card);
    }

    /** What a picture says about the thing under the pointer may be the very answer. */
    private static Shape.Sight withoutHover(Shape.Sight sight) {
        return new Shape.Sight(sight.visible(), sight.scale(), null, sight.em());
    }

    /** The answer that a gesture on that picture gives. */
    public Optional<Answer> answeredBy(Gesture gesture) {
        return IntStream.range(0, answers.size())
                .filter(i -> gesture.equals(new Gesture.Action(BUTTON + i)))
                .mapToObj(answers::get)
                .findFirst();
    }
}
