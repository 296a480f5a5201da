package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Sight;
import glassroom.algo.room.Vision.Verdict;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Framing;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Asks for a move: to hide the player behind a wall, or to find one who is in range but unseen. */
final class VisionMoves {
    /** How many places are tried along each side of the view, to find a right one. */
    private static final int TRIED_ACROSS = 24;

    private final Moment<VisionInput, Sight> moment;
    private final VisionInput input;
    private final Cone cone;
    private final boolean movesPlayer;
    private final Box view;
    private final double pitch;

    VisionMoves(Moment<VisionInput, Sight> moment) {
        this.moment = moment;
        input = moment.input();
        cone = input.cone();
        movesPlayer = moment.output().sees() || moment.output().verdict() == Verdict.RANGE;
        view = VisionSettings.FRAMING.view(moment.setup());
        pitch = Framing.nudge(view);
    }

    /** Empty if no place in view would do. */
    Optional<Question> question() {
        Vec start = movesPlayer ? input.target() : cone.eye();
        if (!view.contains(input.target())) {
            return Optional.empty();
        }
        return typicalAnswer()
                .map(right -> new Question(
                                Level.REASON,
                                Text.of(key()),
                                new Placement(start, pitch, right, this::hint, this::marker),
                                explanation(look(right)))
                        .hiding(told -> picture())
                        .revealing(told -> picture())
                        .shadingRightPlaces());
    }

    /** The right place that is nearest to the middle of them all, and so well clear of the wrong ones. */
    private Optional<Vec> typicalAnswer() {
        List<Vec> right = IntStream.range(0, TRIED_ACROSS * TRIED_ACROSS)
                .mapToObj(i -> new Cell(i % TRIED_ACROSS, i / TRIED_ACROSS).centre(1.0 / TRIED_ACROSS))
                .map(share -> view.corner().plus(share.x() * view.width(), share.y() * view.height()))
                .map(place -> place.snapped(pitch))
                .filter(place -> isClear(place) && hint(place).isEmpty())
                .toList();
        Vec middle = right.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / Math.max(1, right.size()));
        return right.stream().min(Comparator.comparingDouble(middle::distanceTo));
    }

    /** The taught code itself judges the answer. */
    private Optional<Text> hint(Vec place) {
        if (!isOnFloor(place)) {
            return Optional.of(Text.of("vision.ask.floor"));
        }
        Verdict verdict = look(place).verdict();
        return verdict == (movesPlayer ? Verdict.WALL : Verdict.SEEN)
                ? Optional.empty()
                : Optional.of(Text.of(key() + "." + Names.of(verdict)));
    }

    private Sight look(Vec place) {
        return moment.calls().answer(VisionTopic.TOPIC, movesPlayer ? input.at(place) : input.from(place));
    }

    /** Whether a body there would touch neither a wall nor the other actor. */
    private boolean isClear(Vec place) {
        double radius = VisionFigure.bodyRadius(view);
        return place.distanceTo(movesPlayer ? cone.eye() : input.target()) > 4 * radius
                && IntStream.range(0, 4).allMatch(corner -> isOnFloor(place.plus(Vec.polar(45 + 90 * corner, radius))));
    }

    private boolean isOnFloor(Vec place) {
        Cell cell = Cell.at(place, input.cellSize());
        return input.walls().contains(cell) && !input.walls().isWall(cell);
    }

    private Text explanation(Sight sight) {
        return Text.of(key() + ".why", sight.distance(), Math.abs(sight.angle()));
    }

    private void marker(Sketch sketch, Vec place) {
        double radius = VisionFigure.bodyRadius(view);
        sketch.keepClear(Box.holding(place).grown(radius));
        if (movesPlayer) {
            RoomActors.player(sketch, place, radius, Vec.ZERO);
        } else {
            RoomActors.enemy(sketch, place, radius, Angles.wrap(cone.facing()), Role.SECONDARY);
        }
    }

    /** The cone has no shadows, which are for the learner to picture, and the old place has no verdict. */
    private Picture picture() {
        VisionFigure figure = new VisionFigure(moment.setup());
        figure.map();
        figure.cone(0.14);
        figure.nameRange(figure.sketch());
        figure.player();
        figure.enemy();
        return figure.picture();
    }

    private String key() {
        return movesPlayer ? "vision.ask.hide" : "vision.ask.find";
    }
}
