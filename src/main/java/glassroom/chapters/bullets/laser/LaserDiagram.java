package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Optional;

/** The beam as it lies in the world, beside the same scene turned into the beam's own frame. */
final class LaserDiagram {
    private static final Topic<?, ?> LASER = LaserTopic.TOPIC;

    /** A beam longer than this many of the player's diameters is seen from close by in its own frame. */
    private static final double LONGEST_WHOLE = 8;

    private final Moment<LaserInput, BeamContact> moment;
    private final double progress;
    private final Beam beam;
    private final double radius;
    private final Vec local;

    /** The beam as the code sees it, which may be along a wrong axis. */
    private final Beam tested;

    LaserDiagram(Moment<LaserInput, BeamContact> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        beam = moment.input().beam();
        radius = moment.input().radius();
        // Other code may give a place that cannot be drawn.
        local = Double.isFinite(moment.output().local().length())
                ? moment.output().local()
                : Vec.ZERO;
        tested = beam.placed(beam.centre(), wrongAxis().map(Vec::heading).orElse(Angles.wrap(beam.angle())));
    }

    /** The axis that the code projects onto, if that is not the beam's. */
    private Optional<Vec> wrongAxis() {
        return moment.steps().stream()
                .filter(step -> step.is(Label.AXIS))
                .map(step -> step.values().get("axis", Vec.class))
                .filter(axis -> !axis.equals(Vec.polar(beam.angle(), 1)))
                .findFirst();
    }

    Picture draw() {
        boolean grown = BeamScene.testsGrownBox(moment);
        return Picture.of(world().framed(new Box(0, 0, 0.49, 1)), ownFrame().framed(new Box(0.51, 0, 0.49, 1)))
                .with(LaserCard.of(moment))
                .key(BeamScene.BEAM, LASER.text("key.beam"))
                .key(BeamScene.REGION, LASER.text(grown ? "key.box" : "key.tested"))
                .key(grown ? Style.GHOST : BeamScene.GROWN_BOX, LASER.text(grown ? "key.region" : "key.box"));
    }

    private Panel world() {
        Sketch sketch = new Sketch();
        Box view = LaserSettings.FRAMING.view(moment.setup());
        Vec player = moment.input().player();
        sketch.graphPaper(10);
        heading(sketch, "label.world");
        if (wrongAxis().isPresent()) {
            sketch.polygon(beam.corners(beam.box()), Style.GHOST);
        }
        BeamScene scene = new BeamScene(sketch, moment, progress, tested, local);
        scene.bodies(player);
        Vec offset = player.minus(beam.centre()).times(DiagramParts.grown(moment, Label.OFFSET, progress));
        Marks.segment(
                sketch,
                beam.centre(),
                beam.centre().plus(offset),
                Style.line(Role.INK).width(1.5),
                moment.isAt(Label.OFFSET));
        if (moment.isAt(Label.OFFSET, Label.AXIS)) {
            Text text = Text.formula("offset = {0:1}", player.minus(beam.centre()));
            Marks.measure(sketch, beam.centre(), player, tested.toWorld(new Vec(local.x(), 0)), text, Role.INK);
        }
        scene.projections(true);
        Vec tip = beam.toWorld(new Vec(Math.max(beam.length() / 2, view.width() / 10), 0));
        double nudge = Framing.nudge(view);
        sketch.label(
                tip,
                Marks.toward(tip.minus(beam.centre())),
                Text.formula("{0:0}°", Angles.wrap(beam.angle())),
                Role.SECONDARY);
        sketch.add(Handle.body("player", LASER.text("setting.player"), DiagramParts.around(player, radius), nudge));
        sketch.add(Handle.knob("angle", LASER.text("setting.angle"), tip, Role.SECONDARY, 2 * nudge));
        sketch.add(Handle.knob("centre", LASER.text("setting.centre"), beam.centre(), Role.SECONDARY, nudge));
        return sketch.panel(view);
    }

    /** It starts as a copy of the world, and turns until the beam lies level. */
    private Panel ownFrame() {
        Sketch sketch = new Sketch();
        boolean framed = moment.isLast() || moment.reached(Label.FRAME);
        double turned = framed ? DiagramParts.grown(moment, Label.FRAME, progress) : 0;
        Beam turning = beam.placed(Vec.ZERO, tested.angle() * (1 - turned));
        Box start =
                LaserSettings.FRAMING.view(moment.setup()).moved(beam.centre().times(-1));
        sketch.detail((ground, sight) -> ground.rect(sight.visible(), Style.solid(Role.FLOOR)));
        heading(sketch, framed ? "label.own" : "label.unturned");
        BeamScene scene = new BeamScene(sketch, moment, progress, turning, local);
        scene.bodies(turning.toWorld(local));
        scene.projections(false);
        if (moment.steps().isEmpty()) {
            moment.ghost().ifPresent(right -> sketch.circle(right.local(), radius, Style.GHOST));
        }
        moment.latest(Label.CLAMP).ifPresent(values -> nearest(sketch, values.get("nearest", Vec.class)));
        if (moment.isLast()) {
            boolean hit = moment.output().hit();
            sketch.label(
                    local,
                    new Vec(0, Math.copySign(radius, local.y())),
                    LASER.text(hit ? "answer.hit" : "answer.miss"),
                    Role.INK);
        }
        return sketch.panel(start.toward(ownView(), turned));
    }

    private Box ownView() {
        Box near = DiagramParts.around(local, radius)
                .union(DiagramParts.around(beam.box().nearest(local), radius + beam.width()));
        Box shown = beam.length() > 2 * radius * LONGEST_WHOLE
                ? near
                : beam.box().grown(radius).union(DiagramParts.around(local, radius));
        return shown.grown(0.5 + 0.08 * Math.max(shown.width(), shown.height()));
    }

    private static void heading(Sketch sketch, String key) {
        sketch.detail((top, sight) ->
                top.label(sight.visible().corner(), Marks.toward(new Vec(1, 1)), LASER.text(key), Role.MUTED));
    }

    private void nearest(Sketch sketch, Vec nearest) {
        if (moment.reached(Label.DISTANCE)) {
            Vec tip = nearest.toward(local, DiagramParts.grown(moment, Label.DISTANCE, progress));
            Marks.segment(sketch, nearest, tip, Style.line(Role.RESULT).width(3), moment.isAt(Label.DISTANCE));
            Text distance = Text.formula("distance = {0:1}", moment.output().distance());
            Marks.measure(sketch, nearest, local, nearest.times(2).plus(local), distance, Role.RESULT);
        }
        Vec sliding = local.toward(nearest, DiagramParts.grown(moment, Label.CLAMP, progress));
        if (moment.isAt(Label.CLAMP)) {
            sketch.dot(sliding, 10, Style.FOCUS);
        }
        sketch.dot(sliding, 4.5, Style.solid(Role.RESULT));
        sketch.label(nearest, Marks.toward(nearest.minus(local)), Text.formula("nearest"), Role.RESULT);
    }
}
