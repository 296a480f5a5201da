package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision;
import glassroom.algo.room.Vision.Sight;
import glassroom.chapters.room.figures.Actors;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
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

    private final Moment<Setup, Sight> moment;
    private final double progress;
    private final Vision vision;
    private final Vec eye;
    private final Vec player;
    private final double facing;
    private final Box view;
    private final double bodyRadius;
    private final Sketch sketch = new Sketch();

    VisionDiagram(Moment<Setup, Sight> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        Setup setup = moment.setup();
        vision = VisionSettings.vision(setup);
        eye = setup.get(VisionSettings.ENEMY);
        player = setup.get(VisionSettings.PLAYER);
        facing = Angles.wrap(setup.get(VisionSettings.FACING));
        view = VisionSettings.view(setup);
        bodyRadius = 0.034 * Math.min(view.width(), view.height());
    }

    Picture draw() {
        sketch.map(vision.walls(), vision.cellSize());
        cone();
        cells();
        if (moment.isLast()) {
            verdict();
        }
        if (moment.reached("measure")) {
            measures();
        }
        limits();
        ray();
        actors();
        return Picture.of(sketch.panel(view)).with(new Checklist(moment).card());
    }

    /** It takes shape test by test: a circle, then a sector, and at the end what the walls leave of that. */
    private void cone() {
        Style rim = Style.line(Role.SECONDARY).width(1.5);
        if (moment.isLast()) {
            new Cone(vision, eye, moment.setup().get(VisionSettings.FACING))
                    .draw(sketch, moment.setup(), Style.tint(Role.SECONDARY, 0.26));
        } else if (moment.isAt("range")) {
            sketch.circle(eye, vision.range(), rim);
        }
        // Under a pitfall, the finished cone's ghost takes the sector's place.
        if (moment.isLast() ? moment.ghost().isEmpty() : moment.reached("cone", "dot")) {
            double half = Numbers.lerp(180, vision.halfAngle(), isAbout("cone", "dot") ? progress : 1);
            sketch.sector(eye, vision.range(), facing - half, 2 * half, rim);
        }
    }

    private void cells() {
        for (Step step : moment.past()) {
            if (step.label().equals("cell")) {
                Box box = step.values().get("cell", Cell.class).box(vision.cellSize());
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
                Text.of("vision.label." + VisionTopic.verdict(sight)),
                sight.sees() ? Role.GOOD : Role.BAD);
        moment.ghost()
                .filter(right -> right.sees() != sight.sees())
                .ifPresent(
                        right -> sketch.label(player, side, Text.of("vision.label.should", right.sees()), Role.MUTED));
    }

    private void measures() {
        Sight sight = moment.output();
        double radius = Numbers.clamp(
                0.6 * sight.distance(), 2 * bodyRadius, Math.max(2 * bodyRadius, ARC_AT * vision.range()));
        double sweep = Numbers.clamp(sight.angle(), -360, 360) * (moment.isAt("measure") ? progress : 1);
        if (isAbout("cone", "dot")) {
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
        double range = vision.range();
        double half = vision.halfAngle();
        Vec ahead = Vec.polar(facing, 1);

        sketch.line(
                eye,
                eye.plus(ahead.times(range)),
                Style.line(Role.MUTED).width(1).dashed());
        Vec tip = eye.plus(ahead.times(Math.max(FACING_AT * range, 3 * bodyRadius)));
        Marks.arrowToKnob(sketch, eye, tip, Style.line(Role.INK));
        Vec edge = Vec.polar(facing + half, Math.max(0.8 * range, 3 * bodyRadius));
        if (!moment.isLast() && !moment.reached("cone", "dot")) {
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
                        eye,
                        ahead.times(-bodyRadius),
                        Text.of("vision.label.facing", moment.setup().get(VisionSettings.FACING) % 360),
                        Role.INK);
            }
        });
    }

    private void ray() {
        if (isAbout("offset", "range")) {
            Marks.glow(sketch, List.of(eye, player));
        }
        Vec end = player.plus(eye.minus(player).limited(1.3 * bodyRadius));
        sketch.arrow(
                eye,
                eye.toward(end, moment.isAt("offset") ? progress : 1),
                Style.line(Role.PRIMARY).width(2.5));
    }

    private void actors() {
        Actors.player(sketch, player, bodyRadius, Vec.ZERO);
        Actors.enemy(sketch, eye, bodyRadius, facing, Role.SECONDARY);
        for (Setting<Vec> actor : List.of(VisionSettings.ENEMY, VisionSettings.PLAYER)) {
            Box body = Box.around(moment.setup().get(actor), 2 * bodyRadius, 2 * bodyRadius);
            sketch.add(Handle.body(actor.name(), actor.title(), body, vision.cellSize() / 4));
        }
    }

    private void knob(Setting<Double> setting, Vec at, Role role) {
        sketch.add(Handle.knob(setting.name(), setting.title(), at, role, vision.cellSize() / 4));
    }

    /** The finished figure has no highlight. */
    private boolean isAbout(String... labels) {
        return moment.isAt(labels) && !moment.isLast();
    }
}
