package glassroom.chapters.gaps.jump;

import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.GapFigures;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.lesson.settings.Numerals;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Height against time, with the floor as its time axis. A unit upward is a pixel of the game. */
final class JumpPlot {
    static final String APEX = "apex";

    /** The player's speed, so that the curve is also the way that it goes in the game. */
    static final double PX_PER_SECOND = 120;

    static final Style CURVE = Style.line(Role.INK).width(1.5);
    static final Style FRAME = Style.solid(Role.RESULT);

    private static final int CHORDS = 48;
    /** More dots than this make a line, and a label may hide a few. */
    private static final int MOST_KEPT_CLEAR = 60;

    private static final double ASPECT = 1.5;
    private static final double LEAST_WIDTH = 40;

    private final Sketch sketch = new Sketch();
    private final JumpInput input;
    private final Box data;

    /** The size of the margins and the marks, which grow with the jump so that they look the same on screen. */
    private final double unit;

    /** With room for the true parabola and for some paths. */
    JumpPlot(JumpInput input, List<Vec> paths) {
        this.input = input;
        Box held = Box.holding(Vec.ZERO, apex().orElse(Vec.ZERO));
        held = paths.stream().map(Box::holding).reduce(held, Box::union);
        held = held.union(Box.holding(apex().map(top -> new Vec(2 * top.x(), 0)).orElse(Vec.ZERO)));
        double width = Math.max(LEAST_WIDTH, Math.max(held.width(), ASPECT * held.height()));
        data = new Box(0, held.y(), width, held.height());
        unit = width / 30;
        axes();
    }

    Sketch sketch() {
        return sketch;
    }

    double unit() {
        return unit;
    }

    /** Empty for a body that does not rise, or that takes too long to turn back for it to be drawn. */
    Optional<Vec> apex() {
        return apex(input);
    }

    static Optional<Vec> apex(JumpInput jump) {
        Parabola path = jump.parabola(PX_PER_SECOND);
        return path.airtime() > 0 && path.airtime() <= 30
                ? Optional.of(new Vec(path.reach() / 2, -path.apex()))
                : Optional.empty();
    }

    static List<Vec> points(JumpInput input, Frames frames) {
        return frames.path(PX_PER_SECOND * input.dt());
    }

    Picture picture() {
        double top = data.y() - 3.2 * unit;
        double bottom = Math.max(data.bottom() + unit, 2.6 * unit);
        return Picture.of(sketch.panel(new Box(-4.6 * unit, top, data.width() + 7.6 * unit, bottom - top)));
    }

    /** The true flight of a jump, which must have an apex, on to the first frame that is back. */
    void parabola(JumpInput jump, Style style) {
        Parabola path = jump.parabola(PX_PER_SECOND);
        double seconds = Math.ceil(Rounding.shown(path.airtime() * jump.frameRate(), 6)) * jump.dt();
        sketch.polyline(
                IntStream.rangeClosed(0, CHORDS)
                        .mapToObj(chord -> path.at(seconds * chord / CHORDS))
                        .toList(),
                style);
    }

    /** Dashed lines from an apex to both axes, and its measures. */
    void measure(Vec apex, Role role) {
        sketch.polyline(
                List.of(new Vec(0, apex.y()), apex, new Vec(apex.x(), 0)),
                Style.line(Role.MUTED).width(1).dashed());
        sketch.label(apex, Sketch.ABOVE, Text.of("jump.label.apex", -apex.y(), apex.x() / PX_PER_SECOND), role);
    }

    /** A dot for each frame, as large as the room between two of them allows. */
    void frames(List<Vec> points) {
        double apart = PX_PER_SECOND * input.dt();
        if (points.size() <= MOST_KEPT_CLEAR) {
            points.forEach(point -> sketch.keepClear(Box.around(point, unit / 2, unit / 2)));
        }
        sketch.detail((dots, sight) -> {
            double radius = Numbers.clamp(0.4 * apart, 0.1 * sight.em(), 0.36 * sight.em()) * sight.scale();
            points.stream().filter(sight.visible()::contains).forEach(point -> dots.dot(point, radius, FRAME));
        });
    }

    /** An actor that stands on a point. It is not to scale, or it would hide its own jump. */
    void actor(ActorKind kind, Vec feet) {
        Vec size = kind.size().times(2.2 * unit / TileLevel.TILE_PX);
        Box box = Box.around(feet.plus(0, -size.y() / 2), size.x(), size.y());
        new GapFigures(sketch).actor(kind, box, 1, 0);
        sketch.keepClear(box);
    }

    private void axes() {
        double right = data.width() + unit;
        double top = data.y() - unit;
        Box floor = new Box(-unit, 0, right + unit, 0.45 * unit);
        sketch.rect(floor, Style.tint(Role.WALL, 0.7));
        sketch.keepClear(floor);
        sketch.line(Vec.ZERO, new Vec(0, top), Style.line(Role.MUTED).width(1));
        sketch.detail((scale, sight) -> {
            double seconds = pitch(100 * 4 * sight.em() / PX_PER_SECOND) / 100;
            for (int i = 0; i * seconds * PX_PER_SECOND <= data.width(); i++) {
                Vec at = new Vec(i * seconds * PX_PER_SECOND, 0.45 * unit);
                scale.line(
                        at, at.plus(0, 0.3 * sight.em()), Style.line(Role.MUTED).width(1));
                number(scale, sight, at.plus(0, 1.0 * sight.em()), 0, figure(i * seconds, "s"));
            }
            double pixels = pitch(2.5 * sight.em());
            for (int i = 1; -i * pixels >= top; i++) {
                Vec at = new Vec(0, -i * pixels);
                scale.line(
                        at, at.plus(right, 0), Style.line(Role.GUIDE).width(1).faded(0.5));
                number(scale, sight, at.plus(-0.9 * unit, 0), -0.5, figure(i * pixels, "px"));
            }
        });
    }

    private static Text figure(double value, String unit) {
        return Text.formula("{0} {1}", Numerals.write(Rounding.shown(value, 3)), unit);
    }

    /** A number of a scale, shifted by a share of its width. One that the pane would cut is left out. */
    private static void number(Sketch scale, Shape.Sight sight, Vec at, double shift, Text text) {
        Box box = sight.leastBox(at, text);
        box = box.moved(new Vec(shift * box.width(), 0));
        if (sight.visible().holds(box)) {
            scale.letters(box, text, Role.MUTED);
        }
    }

    /** The least round number that is at least so large: 1, 2 or 5 times a power of ten. */
    private static double pitch(double least) {
        double power = Numbers.powerOfTenBelow(least);
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }
}
