package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.Beam;
import glassroom.algo.bullets.Contact;
import glassroom.chapters.bullets.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.IntStream;

/** The beam as it lies in the world, beside the same scene turned into the beam's own frame. */
final class LaserDiagram {
    private static final Topic<?, ?> LASER = LaserTopic.TOPIC;
    private static final Style BEAM = Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY);
    private static final Style PLAYER = Style.tint(Role.PRIMARY, 0.25).outlined(Role.PRIMARY);
    private static final Style REGION =
            Style.tint(Role.BAD, 0.12).outlined(Role.BAD).width(1.5);
    private static final Style GROWN_BOX = Style.line(Role.MUTED).width(1).dashed();

    /** A beam longer than this many of the player's diameters is seen from close by in its own frame. */
    private static final double LONGEST_WHOLE = 8;

    private final Moment<Setup, Contact> moment;
    private final double progress;
    private final Beam beam;
    private final double radius;
    private final Vec local;

    /** The beam as the code sees it, which a pitfall leaves unturned. */
    private final Beam tested;

    LaserDiagram(Moment<Setup, Contact> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        beam = LaserSettings.beam(moment.setup());
        radius = moment.setup().get(LaserSettings.RADIUS);
        local = moment.output().local();
        tested = placed(beam.centre(), moment.setup().isOn(LaserTopic.UPRIGHT_BOX) ? 0 : Angles.wrap(beam.angle()));
    }

    Picture draw() {
        boolean grown = moment.setup().isOn(LaserTopic.BOX_CORNERS);
        return Picture.of(world().framed(new Box(0, 0, 0.49, 1)), ownFrame().framed(new Box(0.51, 0, 0.49, 1)))
                .with(card())
                .key(BEAM, LASER.text("key.beam"))
                .key(REGION, LASER.text(grown ? "key.box" : "key.tested"))
                .key(grown ? Style.GHOST : GROWN_BOX, LASER.text(grown ? "key.region" : "key.box"));
    }

    private Panel world() {
        Sketch sketch = new Sketch();
        Box view = LaserSettings.FRAMING.view(moment.setup());
        Vec player = moment.setup().get(LaserSettings.PLAYER);
        sketch.graphPaper(10);
        heading(sketch, "label.world");
        if (moment.setup().isOn(LaserTopic.UPRIGHT_BOX)) {
            sketch.polygon(Figures.corners(beam, beam.box()), Style.GHOST);
        }
        scene(sketch, tested);
        Vec offset = player.minus(beam.centre()).times(Figures.grown(moment, "offset", progress));
        Marks.segment(
                sketch,
                beam.centre(),
                beam.centre().plus(offset),
                Style.line(Role.INK).width(1.5),
                moment.isAt("offset"));
        if (!moment.reached("along")) {
            Text text = Text.formula("offset = {0:1}", player.minus(beam.centre()));
            Marks.measure(sketch, beam.centre(), player, tested.toWorld(new Vec(local.x(), 0)), text, Role.INK);
        }
        projections(sketch, tested, true);
        Vec tip = beam.toWorld(new Vec(Math.max(beam.length() / 2, view.width() / 10), 0));
        double nudge = Framing.nudge(view);
        sketch.label(
                tip,
                tip.minus(beam.centre()).limited(1e-6),
                Text.formula("{0:0}°", Angles.wrap(beam.angle())),
                Role.SECONDARY);
        sketch.add(Handle.body("player", LASER.text("setting.player"), Figures.around(player, radius), nudge));
        sketch.add(Handle.knob("angle", LASER.text("setting.angle"), tip, Role.SECONDARY, 2 * nudge));
        sketch.add(Handle.knob("centre", LASER.text("setting.centre"), beam.centre(), Role.SECONDARY, nudge));
        return sketch.panel(view);
    }

    /** It starts as a copy of the world, and turns until the beam lies level. */
    private Panel ownFrame() {
        Sketch sketch = new Sketch();
        double turned = moment.reached("frame") ? Figures.grown(moment, "frame", progress) : 0;
        Beam turning = placed(Vec.ZERO, tested.angle() * (1 - turned));
        Box start =
                LaserSettings.FRAMING.view(moment.setup()).moved(beam.centre().times(-1));
        sketch.detail((ground, sight) -> ground.rect(sight.visible(), Style.solid(Role.FLOOR)));
        heading(sketch, moment.reached("frame") ? "label.own" : "label.unturned");
        scene(sketch, turning);
        projections(sketch, turning, false);
        moment.latest("clamp").ifPresent(values -> nearest(sketch, values.get("nearest", Vec.class)));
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
        Box near =
                Figures.around(local, radius).union(Figures.around(beam.box().nearest(local), radius + beam.width()));
        Box shown = beam.length() > 2 * radius * LONGEST_WHOLE
                ? near
                : beam.box().grown(radius).union(Figures.around(local, radius));
        return shown.grown(0.5 + 0.08 * Math.max(shown.width(), shown.height()));
    }

    private static void heading(Sketch sketch, String key) {
        sketch.detail(
                (top, sight) -> top.label(sight.visible().corner(), new Vec(1e-6, 1e-6), LASER.text(key), Role.MUTED));
    }

    private void scene(Sketch sketch, Beam frame) {
        if (moment.isLast()) {
            region(sketch, frame);
        }
        sketch.polygon(Figures.corners(frame, frame.box()), BEAM);
        if (moment.reached("axis")) {
            double reach = Math.max(frame.length() / 2, Math.abs(local.x()));
            Style axis = Style.line(Role.SECONDARY).width(1).dashed();
            Marks.segment(
                    sketch,
                    frame.toWorld(new Vec(-reach, 0)),
                    frame.toWorld(new Vec(reach, 0)),
                    axis,
                    moment.isAt("axis"));
        }
        sketch.circle(frame.toWorld(local), radius, PLAYER);
        sketch.dot(frame.toWorld(local), 3, Style.solid(Role.PRIMARY));
    }

    /** Where the player's centre is hit: the beam with a border of one radius, which is round at the corners. */
    private void region(Sketch sketch, Beam frame) {
        List<Vec> corners = Figures.corners(frame, frame.box());
        List<Vec> round = IntStream.range(0, corners.size())
                .mapToObj(i -> Sketch.arcPoints(corners.get(i), radius * progress, frame.angle() + 90 * i, 90))
                .flatMap(List::stream)
                .toList();
        List<Vec> square = Figures.corners(frame, frame.box().grown(radius * progress));
        boolean grown = moment.isAt("grown");
        sketch.polygon(square, grown ? REGION : GROWN_BOX);
        sketch.polygon(round, grown ? Style.GHOST : REGION);
    }

    private void projections(Sketch sketch, Beam frame, boolean named) {
        Vec foot = frame.toWorld(new Vec(local.x(), 0));
        Vec player = frame.toWorld(local);
        double width = named ? 3 : 1.5;
        if (moment.reached("along")) {
            Vec tip = frame.centre().toward(foot, Figures.grown(moment, "along", progress));
            Marks.segment(
                    sketch, frame.centre(), tip, Style.line(Role.GOOD).width(width), named && moment.isAt("along"));
            Marks.rightAngle(sketch, frame.centre(), foot, player);
            if (named) {
                Marks.measure(
                        sketch, frame.centre(), foot, player, Text.formula("along = {0:1}", local.x()), Role.GOOD);
            }
        }
        if (moment.reached("across")) {
            Vec tip = foot.toward(player, Figures.grown(moment, "across", progress));
            Marks.segment(sketch, foot, tip, Style.line(Role.COOL).width(width), named && moment.isAt("across"));
            if (named) {
                Marks.measure(
                        sketch, foot, player, frame.centre(), Text.formula("across = {0:1}", local.y()), Role.COOL);
            }
        }
    }

    private void nearest(Sketch sketch, Vec nearest) {
        if (moment.reached("distance")) {
            Vec tip = nearest.toward(local, Figures.grown(moment, "distance", progress));
            Marks.segment(sketch, nearest, tip, Style.line(Role.RESULT).width(3), moment.isAt("distance"));
            Text distance = Text.formula("distance = {0:1}", moment.output().distance());
            Marks.measure(sketch, nearest, local, nearest.times(2).plus(local), distance, Role.RESULT);
        }
        Vec sliding = local.toward(nearest, Figures.grown(moment, "clamp", progress));
        if (moment.isAt("clamp")) {
            sketch.dot(sliding, 10, Style.FOCUS);
        }
        sketch.dot(sliding, 4.5, Style.solid(Role.RESULT));
        sketch.label(nearest, nearest.minus(local).limited(1e-6), Text.formula("nearest"), Role.RESULT);
    }

    private Card card() {
        Object point = moment.reached("across") ? local : "(along, across)";
        Text clamp = Text.formula("nearest = clamp({0:1}, ±{1:1}, ±{2:1})", point, beam.length() / 2, beam.width() / 2);
        Row nearest = moment.latest("clamp")
                .map(values ->
                        Row.of(Role.RESULT, Text.formula("{0} = {1:1}", clamp, values.get("nearest", Vec.class))))
                .orElse(Row.of(Role.MUTED, clamp));
        return Card.below(
                2, List.of(nearest.lit(moment.isAt("clamp")), verdict().lit(moment.reached("distance"))));
    }

    private Row verdict() {
        Boolean hit = moment.isLast() ? moment.output().hit() : null;
        if (moment.setup().isOn(LaserTopic.BOX_CORNERS)) {
            Box box = beam.box().grown(radius);
            return Row.check(hit, LASER.text("card.box", box.right(), box.bottom()));
        }
        Text distance = moment.reached("distance")
                ? Text.formula("distance = {0}", moment.output().distance())
                : Text.formula("distance");
        return Row.check(hit, Figures.atMost(distance, Text.formula("radius = {0}", radius), hit));
    }

    private Beam placed(Vec centre, double angle) {
        return new Beam(centre, angle, beam.length(), beam.width());
    }
}
