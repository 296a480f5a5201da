package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Label;
import glassroom.algo.room.Vision.Sight;
import glassroom.algo.room.Vision.Verdict;
import glassroom.lesson.Game;
import glassroom.lesson.Moment;
import glassroom.lesson.check.Differences;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.Optional;

/** The cone and the player, with the measure of the test in hand. At the end, that is the test that said no. */
final class VisionDiagram {
    private final Moment<VisionInput, Sight> moment;
    private final double progress;
    private final Sight sight;
    private final VisionFigure figure;
    private final Sketch sketch;

    VisionDiagram(Moment<VisionInput, Sight> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        sight = moment.output();
        figure = new VisionFigure(moment.setup());
        sketch = figure.sketch();
    }

    Picture draw() {
        figure.map();
        Grid walls = moment.input().walls();
        sketch.numberCells(walls.width(), walls.height(), moment.input().cellSize());
        cone();
        cells();
        figure.facingLine();
        if (moment.isLast()) {
            verdict();
        }
        measures();
        figure.ray(moment.isAt(Label.OFFSET) ? progress : 1, isAbout(Label.OFFSET, Label.RANGE));
        figure.player();
        figure.enemy();
        figure.knobs();
        if (moment.isAt(Label.OFFSET)) {
            figure.nameRay(Text.formula("{0:0}", moment.step().values().get("offset", Vec.class)));
            figure.namePlayer(Text.of("vision.label.player"), Role.PRIMARY);
        }
        if (moment.isAt(Label.OFFSET) || (moment.isLast() && sight.sees())) {
            figure.nameEnemy();
        }
        return moment.steps().isEmpty() ? figure.picture() : figure.picture().with(new VisionCard(moment).card());
    }

    /** At the end, only what the code sees is filled. A ghost of the right cone then takes the outline's place. */
    private void cone() {
        VisionInput input = moment.input();
        if (!moment.isLast()) {
            figure.cone(0.14);
        } else {
            SeenArea.draw(sketch, input, moment.calls(), Style.tint(Role.SECONDARY, 0.3));
            if (moment.ghost().isEmpty()) {
                figure.cone(0);
            } else if (moment.setup().get(Game.GHOSTS)) {
                SeenArea.drawGhost(sketch, input);
            }
        }
    }

    /** The cells that have been found free fade, and are gone at the end. */
    private void cells() {
        for (Step step : moment.past()) {
            if (step.is(Label.CELL)) {
                Cell cell = step.values().get("cell", Cell.class);
                Box box = cell.box(moment.input().cellSize());
                if (step.values().flag("blocked")) {
                    sketch.rect(box, Style.tint(Role.BAD, 0.6).outlined(Role.BAD));
                } else if (!moment.isLast()) {
                    sketch.rect(box, step.equals(moment.step()) ? Style.FOCUS : Style.tint(Role.COOL, 0.3));
                }
            }
        }
    }

    private void verdict() {
        figure.namePlayer(VisionTopic.name(sight), sight.sees() ? Role.GOOD : Role.BAD);
        moment.ghost()
                .filter(right -> moment.setup().get(Game.GHOSTS))
                .flatMap(this::correction)
                .ifPresent(should -> figure.namePlayer(should, Role.MUTED));
    }

    /** The weightiest thing that the right look says otherwise. */
    private Optional<Text> correction(Sight right) {
        return new Differences()
                .require(right.sees() == sight.sees(), () -> Text.of("vision.label.should", right.sees()))
                .require(
                        right.verdict() == sight.verdict(), () -> Text.of("room.label.should", VisionTopic.name(right)))
                .require(
                        Differences.near(sight.distance(), right.distance()),
                        () -> Text.of("vision.label.shouldMeasure", sight.distance(), right.distance()))
                .require(
                        Differences.near(Angles.wrap(sight.angle() - right.angle()) / 10, 0),
                        () -> Double.isNaN(sight.angle())
                                ? Text.of("vision.label.shouldHaveAngle", right.angle())
                                : Text.of("vision.label.shouldTurn", sight.angle(), right.angle()))
                .first();
    }

    private void measures() {
        // Other code than ours may answer with something that is no number.
        if (!Double.isFinite(sight.distance()) || !Double.isFinite(sight.angle())) {
            return;
        }
        boolean both = moment.isAt(Label.MEASURE) || endsIn(Verdict.SEEN);
        boolean range = isAbout(Label.RANGE) || endsIn(Verdict.RANGE);
        boolean angle = isAbout(Label.CONE, Label.DOT) || endsIn(Verdict.ANGLE);
        if (both || angle) {
            figure.angle(
                    sight.angle() * (moment.isAt(Label.MEASURE) ? progress : 1),
                    Text.formula("{0:1}°", Math.abs(sight.angle())),
                    isAbout(Label.CONE, Label.DOT));
        }
        if (both || range) {
            figure.nameRay(Text.formula("{0:1} px", sight.distance()));
        }
        if (range) {
            figure.rangeCircle();
            figure.nameRange(sketch);
        } else if (angle) {
            figure.nameLimit(sketch);
        }
    }

    private boolean endsIn(Verdict verdict) {
        return moment.isLast() && sight.verdict() == verdict;
    }

    /** The finished figure has no highlight. */
    private boolean isAbout(Label... labels) {
        return moment.isAt(labels) && !moment.isLast();
    }
}
