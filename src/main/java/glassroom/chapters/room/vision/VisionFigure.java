package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Cone;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The parts that the diagram and the questions' pictures are made of. */
final class VisionFigure {
    /** Where the knobs and the angle's arc lie, as shares of the range. */
    private static final double FACING_AT = 0.72;

    private static final double EDGE_AT = 0.8;
    private static final double ARC_AT = 0.36;

    private static final Style CONSTRUCTION = Style.line(Role.MUTED).width(1).dashed();

    private final VisionInput input;
    private final Cone cone;
    private final Vec eye;
    private final double facing;
    private final Box view;
    private final double bodyRadius;
    private final Sketch sketch = new Sketch();

    VisionFigure(Setup setup) {
        this(setup, VisionSettings.FRAMING.view(setup));
    }

    VisionFigure(Setup setup, Box view) {
        this.view = view;
        input = VisionInput.of(setup);
        cone = input.cone();
        eye = cone.eye();
        facing = Angles.wrap(cone.facing());
        bodyRadius = bodyRadius(view);
    }

    static double bodyRadius(Box view) {
        return 0.04 * Math.min(1.5 * view.width(), view.height());
    }

    Sketch sketch() {
        return sketch;
    }

    Picture picture() {
        return Picture.of(sketch.panel(view));
    }

    void map() {
        sketch.map(input.walls(), input.cellSize());
    }

    /** The cone as it would be with no walls. */
    void cone(double opacity) {
        Style style =
                Style.tint(Role.SECONDARY, opacity).outlined(Role.SECONDARY).width(1.5);
        sketch.sector(eye, cone.range(), facing - cone.halfAngle(), 2 * cone.halfAngle(), style);
    }

    void facingLine() {
        sketch.line(eye, ahead(1), CONSTRUCTION);
    }

    /** The whole circle, since the range alone knows nothing of the facing. */
    void rangeCircle() {
        sketch.circle(eye, cone.range(), Style.line(Role.SECONDARY).width(1).dashed());
    }

    void nameRange(Sketch names) {
        names.label(ahead(1), new LabelSide(facing, 0), Text.of("vision.label.reach", cone.range()), Role.SECONDARY);
    }

    void nameLimit(Sketch names) {
        LabelSide outside = new LabelSide(facing + cone.halfAngle() + 90, 0);
        names.label(edge(), outside, Text.of("vision.label.limit", cone.halfAngle()), Role.SECONDARY);
    }

    void nameFacing(Sketch names) {
        Text name = Text.of("vision.label.facing", Rounding.heading(facing, 0));
        names.label(ahead(1), new LabelSide(facing, 0), name, Role.INK);
    }

    /** A knob for each of the cone's three numbers, which it tells when the pointer comes near. */
    void knobs() {
        knob(VisionSettings.FACING, ahead(FACING_AT), Role.INK, this::nameFacing);
        knob(VisionSettings.RANGE, ahead(1), Role.SECONDARY, this::nameRange);
        knob(VisionSettings.HALF_ANGLE, edge(), Role.SECONDARY, this::nameLimit);
    }

    /** The angle from the facing, drawn nearer than the player. */
    void angle(double sweep, Text name, boolean inFocus) {
        double widest = Math.max(3 * bodyRadius, ARC_AT * cone.range());
        double radius = Numbers.clamp(0.6 * eye.distanceTo(input.target()), 2 * bodyRadius, widest);
        double shown = Numbers.clamp(sweep, -360, 360);
        if (inFocus) {
            Marks.glow(sketch, Sketch.arcPoints(eye, radius, facing, shown));
        }
        Marks.angle(sketch, eye, radius, facing, shown, Role.RESULT);
        Vec middle = Vec.polar(facing + shown / 2, radius);
        sketch.label(eye.plus(middle), Marks.toward(middle), name, Role.RESULT);
    }

    /** Labels the line to the player, on the side that is away from the facing. */
    void nameRay(Text name) {
        atPlayer((names, player) -> Marks.measure(names, eye, player, ahead(1), name, Role.PRIMARY));
    }

    /** The line to the player, as far as a share of its length. */
    void ray(double share, boolean inFocus) {
        atPlayer((ray, player) -> {
            Vec end = eye.toward(player.plus(eye.minus(player).limited(1.3 * bodyRadius)), share);
            if (inFocus) {
                Marks.glow(ray, List.of(eye, end));
            }
            Style style = Style.line(Role.PRIMARY).width(2.5);
            if (player.equals(input.target())) {
                ray.arrow(eye, end, style);
            } else {
                ray.line(eye, eye.toward(end, 0.8), style);
                ray.line(eye.toward(end, 0.8), end, style.dashed());
            }
        });
    }

    /** A player who is out of view stands at its edge, before an arrow that points on. */
    void player() {
        atPlayer((body, player) -> {
            Vec onward = input.target().minus(player).normalized().times(bodyRadius);
            body.arrow(
                    player,
                    player.plus(onward.times(2.4)),
                    Style.line(Role.PRIMARY).width(2.5));
            RoomActors.player(body, player, bodyRadius, Vec.ZERO);
            body.add(new Shape.Control(body(VisionSettings.PLAYER, player)));
        });
    }

    void namePlayer(Text name, Role role) {
        atPlayer((names, player) ->
                names.label(player, new LabelSide(player.minus(eye).heading(), bodyRadius), name, role));
    }

    void enemy() {
        RoomActors.enemy(sketch, eye, bodyRadius, facing, Role.SECONDARY);
        sketch.add(body(VisionSettings.ENEMY, eye));
    }

    void nameEnemy() {
        sketch.label(eye, new LabelSide(facing + 180, bodyRadius), Text.of("vision.label.enemy"), Role.SECONDARY);
    }

    /** Draws with the player's place on screen: its own, or where the line to it is about to leave the view. */
    private void atPlayer(BiConsumer<Sketch, Vec> drawing) {
        sketch.detail((detail, sight) -> {
            Vec player = input.target();
            boolean inView = sight.visible().grown(-bodyRadius / 2).contains(player);
            Vec inner = sight.visible().grown(-2.4 * bodyRadius).nearest(player).minus(eye);
            Vec offset = player.minus(eye);
            double share = Math.min(share(inner.x(), offset.x()), share(inner.y(), offset.y()));
            drawing.accept(detail, inView ? player : eye.toward(player, share));
        });
    }

    private static double share(double part, double whole) {
        return whole == 0 ? 1 : Numbers.clamp(part / whole, 0, 1);
    }

    private Vec ahead(double share) {
        return eye.plus(Vec.polar(facing, share * Math.max(cone.range(), 4 * bodyRadius)));
    }

    private Vec edge() {
        return eye.plus(Vec.polar(facing + cone.halfAngle(), Math.max(EDGE_AT * cone.range(), 3 * bodyRadius)));
    }

    private Handle body(Setting<Vec> actor, Vec at) {
        Box body = Box.around(at, 2 * bodyRadius, 2 * bodyRadius);
        return Handle.body(actor.name(), actor.title(), body, input.cellSize() / 4);
    }

    private void knob(Setting<Double> setting, Vec at, Role role, Consumer<Sketch> naming) {
        sketch.add(Handle.knob(setting.name(), setting.title(), at, role, input.cellSize() / 4));
        sketch.detail((names, sight) -> {
            if (sight.pointer() != null && sight.pointer().distanceTo(at) < 1.5 * sight.em()) {
                naming.accept(names);
            }
        });
    }
}
