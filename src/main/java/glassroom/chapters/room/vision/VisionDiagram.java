package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Label;
import glassroom.algo.room.Vision.Sight;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.Game;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setting;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.List;

/** The cone among its walls, with the distance, the angle and the cells under the ray. */
final class VisionDiagram {
    /** Where the knobs and the angle's arc lie, as shares of the range. */
    private static final double FACING_AT = 0.62;

    private static final double ARC_AT = 0.36;

    /** A cone that is smaller on screen has no room for its own numbers, which the card gives too. */
    private static final double SHORTEST_NAMED_PX = 100;

    private final Moment<VisionInput, Sight> moment;
    private final double progress;
    private final VisionInput input;
    private final Cone cone;
    private final Vec eye;
    private final Vec player;
    private final double facing;
    private final Box view;
    private final double bodyRadius;
    private final Sketch sketch = new Sketch();

    VisionDiagram(Moment<VisionInput, Sight> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
        cone = input.cone();
        eye = cone.eye();
        player = input.target();
        facing = Angles.wrap(cone.facing());
        view = VisionSettings.FRAMING.view(moment.setup());
        bodyRadius = 0.034 * Math.min(view.width(), view.height());
    }

    Picture draw() {
        sketch.map(input.walls(), input.cellSize());
        cone();
        cells();
        if (moment.isLast()) {
            verdict();
        }
        if ((moment.isLast() || moment.reached(Label.MEASURE)) && isMeasured()) {
            measures();
        }
        limits();
        ray();
        actors();
        Picture picture = Picture.of(sketch.panel(view));
        return moment.steps().isEmpty() ? picture : picture.with(new VisionCard(moment).card());
    }

    /** Other code than ours may answer with something that is no number. */
    private boolean isMeasured() {
        return Double.isFinite(moment.output().distance())
                && Double.isFinite(moment.output().angle());
    }

    /** It takes shape test by test: a circle, then a sector, and at the end what the walls leave of that. */
    private void cone() {
        Style rim = Style.line(Role.SECONDARY).width(1.5);
        if (moment.isLast()) {
            SeenArea.draw(sketch, input, moment.calls(), Style.tint(Role.SECONDARY, 0.26));
            if (moment.ghost().isPresent() && moment.setup().get(Game.GHOSTS)) {
                SeenArea.drawGhost(sketch, input);
            }
        } else if (moment.isAt(Label.RANGE)) {
            sketch.circle(eye, cone.range(), rim);
        }
        // At the end, a ghost of the right cone takes the sector's place.
        if (moment.isLast() ? moment.ghost().isEmpty() : moment.reached(Label.CONE, Label.DOT)) {
            double half = Numbers.lerp(180, cone.halfAngle(), isAbout(Label.CONE, Label.DOT) ? progress : 1);
            sketch.sector(eye, cone.range(), facing - half, 2 * half, rim);
        }
    }

    private void cells() {
        for (Step step : moment.past()) {
            if (step.is(Label.CELL)) {
                Box box = step.values().get("cell", Cell.class).box(input.cellSize());
                if (step.values().flag("blocked")) {
                    sketch.rect(box, Style.tint(Role.BAD, 0.55).outlined(Role.BAD));
                } else {
                    sketch.rect(
                            box.grown(-0.03 * box.width()),
                            step.equals(moment.step())
                                    ? Style.FOCUS
                                    : Style.tint(Role.PAPER, 0.5)
                                            .outlined(Role.COOL)
                                            .width(1)
                                            .faded(0.8));
                }
            }
        }
    }

    private void verdict() {
        Sight sight = moment.output();
        Vec away = player.minus(eye).normalized().times(bodyRadius);
        LabelSide side = away.isZero() ? Sketch.ABOVE : LabelSide.beyond(away);
        sketch.label(
                player,
                side,
                Text.of("vision.label." + Names.of(sight.verdict())),
                sight.sees() ? Role.GOOD : Role.BAD);
        moment.ghost()
                .filter(right -> right.sees() != sight.sees())
                .ifPresent(
                        right -> sketch.label(player, side, Text.of("vision.label.should", right.sees()), Role.MUTED));
    }

    private void measures() {
        Sight sight = moment.output();
        double radius =
                Numbers.clamp(0.6 * sight.distance(), 2 * bodyRadius, Math.max(2 * bodyRadius, ARC_AT * cone.range()));
        double sweep = Numbers.clamp(sight.angle(), -360, 360) * (moment.isAt(Label.MEASURE) ? progress : 1);
        if (isAbout(Label.CONE, Label.DOT)) {
            Marks.glow(sketch, Sketch.arcPoints(eye, radius, facing, sweep));
        }
        Marks.angle(sketch, eye, radius, facing, sweep, Role.RESULT);
        Vec middle = Vec.polar(facing + sweep / 2, radius);
        sketch.label(eye.plus(middle), Marks.toward(middle), Text.formula("{0:1}°", sight.angle()), Role.RESULT);
        Vec outside = player.minus(eye).perpendicular().times(sight.angle() >= 0 ? 1 : -1);
        sketch.label(
                eye.toward(player, 0.6),
                Marks.toward(outside),
                Text.formula("{0:1} px", sight.distance()),
                Role.PRIMARY);
    }

    /** A knob for each of the cone's three numbers. */
    private void limits() {
        double range = cone.range();
        double half = cone.halfAngle();
        Vec ahead = Vec.polar(facing, 1);

        sketch.line(
                eye,
                eye.plus(ahead.times(range)),
                Style.line(Role.MUTED).width(1).dashed());
        Vec tip = eye.plus(ahead.times(Math.max(FACING_AT * range, 3 * bodyRadius)));
        Marks.arrowToKnob(sketch, eye, tip, Style.line(Role.INK));
        Vec edge = Vec.polar(facing + half, Math.max(0.8 * range, 3 * bodyRadius));
        if (!moment.isLast() && !moment.reached(Label.CONE, Label.DOT)) {
            sketch.line(eye, eye.plus(edge), Style.line(Role.MUTED).width(1).dashed());
        }
        knob(VisionSettings.FACING, tip, Role.INK);
        knob(VisionSettings.RANGE, eye.plus(ahead.times(range)), Role.SECONDARY);
        knob(VisionSettings.HALF_ANGLE, eye.plus(edge), Role.SECONDARY);
        sketch.detail((names, sight) -> {
            if (range * sight.scale() >= SHORTEST_NAMED_PX) {
                names.label(
                        eye.plus(ahead.times(range)),
                        Marks.toward(ahead),
                        Text.of("vision.label.reach", range),
                        Role.SECONDARY);
                names.label(
                        eye.plus(edge),
                        Marks.toward(edge.perpendicular()),
                        Text.of("vision.label.limit", half),
                        Role.SECONDARY);
                names.label(
                        eye, ahead.times(-bodyRadius), Text.of("vision.label.facing", cone.facing() % 360), Role.INK);
            }
        });
    }

    private void ray() {
        if (isAbout(Label.OFFSET, Label.RANGE)) {
            Marks.glow(sketch, List.of(eye, player));
        }
        Vec end = player.plus(eye.minus(player).limited(1.3 * bodyRadius));
        sketch.arrow(
                eye,
                eye.toward(end, moment.isAt(Label.OFFSET) ? progress : 1),
                Style.line(Role.PRIMARY).width(2.5));
    }

    private void actors() {
        RoomActors.player(sketch, player, bodyRadius, Vec.ZERO);
        RoomActors.enemy(sketch, eye, bodyRadius, facing, Role.SECONDARY);
        body(VisionSettings.ENEMY, eye);
        body(VisionSettings.PLAYER, player);
    }

    private void body(Setting<Vec> actor, Vec at) {
        Box body = Box.around(at, 2 * bodyRadius, 2 * bodyRadius);
        sketch.add(Handle.body(actor.name(), actor.title(), body, input.cellSize() / 4));
    }

    private void knob(Setting<Double> setting, Vec at, Role role) {
        sketch.add(Handle.knob(setting.name(), setting.title(), at, role, input.cellSize() / 4));
    }

    /** The finished figure has no highlight. */
    private boolean isAbout(Label... labels) {
        return moment.isAt(labels) && !moment.isLast();
    }
}
