package glassroom.chapters.gaps.coyote;

import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.GapFigures;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.stream.IntStream;

/** A time line with the ledge above it. The player runs at a steady speed, so each moment is a place too. Now is x = 0. */
final class TimeLine {
    static final double PX_PER_SECOND = 800;

    /** A hundredth of a second, to which everything snaps. */
    static final double PITCH = PX_PER_SECOND / 100;

    private static final double EARLIEST = -0.32;
    private static final double LATEST = 0.22;
    private static final double SHOWN_SECONDS = 0.2;
    private static final double SKY = -84;
    private static final double GROUND = 42;
    private static final double AXIS = 150;
    private static final double BAR = 12;
    private static final double PIN = 17;
    private static final Box VIEW = new Box(x(EARLIEST) - 14, SKY - 4, x(LATEST) - x(EARLIEST) + 40, AXIS - SKY + 28);

    /** The game's own gravity and jump speed, for the sketch of the player's way. */
    private static final double GRAVITY = 900;

    private static final double JUMP_SPEED = -350;
    private static final int CHORDS = 16;

    private final Sketch sketch = new Sketch();
    private final CoyoteInput input;

    TimeLine(CoyoteInput input) {
        this.input = input;
        sketch.rect(new Box(x(EARLIEST), SKY, x(LATEST) - x(EARLIEST), GROUND - SKY), 4, Style.solid(Role.FLOOR));
        double edge = input.sinceFloor() == 0 ? x(LATEST) : x(-input.sinceFloor());
        sketch.rect(new Box(x(EARLIEST), 0, edge - x(EARLIEST), GROUND), Style.solid(Role.WALL));
        axis();
    }

    /** A time that is off the line is drawn at its end. */
    static double x(double seconds) {
        return Numbers.clamp(seconds, EARLIEST, LATEST) * PX_PER_SECOND;
    }

    static double seconds(Vec point) {
        return point.x() / PX_PER_SECOND;
    }

    static double lane(Window window) {
        return window == Window.FLOOR ? 80 : 128;
    }

    /** A line through the ledge and both lanes. */
    static void moment(Sketch sketch, double x, Style style) {
        sketch.line(new Vec(x, SKY), new Vec(x, AXIS), style);
    }

    Sketch sketch() {
        return sketch;
    }

    Picture picture() {
        return Picture.of(sketch.panel(VIEW));
    }

    /** The player as it is now, and the way that it came. */
    void player() {
        Style trail = Style.line(Role.MUTED).width(1.5);
        if (input.sinceFloor() > 0 && -input.sinceFloor() > EARLIEST) {
            curve(
                    new Parabola(new Vec(x(-input.sinceFloor()), 0), new Vec(PX_PER_SECOND, 0), GRAVITY),
                    0,
                    input.sinceFloor(),
                    trail);
        } else if (isLanding()) {
            curve(new Parabola(Vec.ZERO, new Vec(PX_PER_SECOND, -JUMP_SPEED), GRAVITY), EARLIEST, 0, trail);
        }
        Vec size = ActorKind.PLAYER.size();
        Box box = Box.around(feet().plus(0, -size.y() / 2), size.x(), size.y());
        new GapFigures(sketch).actor(ActorKind.PLAYER, box, 1, 0);
        sketch.keepClear(box);
    }

    /** The way on from now, and where it ends. */
    Vec course(boolean jumps, double share, Style style) {
        double fallSpeed = GRAVITY * Math.min(input.sinceFloor(), -EARLIEST);
        boolean runs = !jumps && input.sinceFloor() == 0;
        Parabola path =
                new Parabola(feet(), new Vec(PX_PER_SECOND, jumps ? JUMP_SPEED : fallSpeed), runs ? 0 : GRAVITY);
        double seconds = Math.min(SHOWN_SECONDS, path.descentTo(GROUND).orElse(LATEST));
        curve(path, 0, seconds * share, style);
        return path.at(seconds);
    }

    /** The way on for a player that jumps afresh at every tick, until the first window closes. */
    Vec repeatedCourse(Style style) {
        double open = Math.min(input.coyoteTime() - input.sinceFloor(), input.bufferTime() - input.sincePress());
        double seconds = Numbers.clamp(open, 0, SHOWN_SECONDS);
        Vec velocity = new Vec(PX_PER_SECOND, JUMP_SPEED);
        Parabola rest = new Parabola(feet().plus(velocity.times(seconds)), velocity, GRAVITY);
        sketch.line(feet(), rest.start(), style);
        curve(rest, 0, SHOWN_SECONDS - seconds, style);
        return rest.at(SHOWN_SECONDS - seconds);
    }

    /** The pin of what opened a window, at a time before now. Returns its head. */
    Vec pin(Window window, double ago) {
        Vec head = new Vec(x(-ago), lane(window) - PIN);
        sketch.line(head, head.plus(0, PIN + BAR / 2), Style.line(window.role()).width(2));
        Marks.pointUnderKnob(sketch, head, Style.solid(window.role()));
        return head;
    }

    Box bar(Window window, double ago, double length) {
        return new Box(x(-ago), lane(window) - BAR / 2, x(length - ago) - x(-ago), BAR);
    }

    /** On the floor, a press that is not new must have come in the air. */
    private boolean isLanding() {
        return input.sinceFloor() == 0 && input.sincePress() > 0 && input.sincePress() < CoyoteInput.LONG_AGO;
    }

    private Vec feet() {
        double fallen = Math.min(input.sinceFloor(), -EARLIEST);
        return new Vec(0, Math.min(GROUND - 6, GRAVITY * fallen * fallen / 2));
    }

    private void curve(Parabola path, double from, double to, Style style) {
        sketch.polyline(
                IntStream.rangeClosed(0, CHORDS)
                        .mapToObj(chord -> path.at(Numbers.lerp(from, to, chord / (double) CHORDS)))
                        .toList(),
                style);
    }

    private void axis() {
        Style pen = Style.line(Role.MUTED).width(1);
        for (Window window : Window.values()) {
            sketch.line(
                    new Vec(x(EARLIEST), lane(window)),
                    new Vec(x(LATEST), lane(window)),
                    Style.line(Role.GUIDE).width(1));
        }
        sketch.line(new Vec(x(EARLIEST), AXIS), new Vec(x(LATEST), AXIS), pen);
        sketch.keepClear(new Box(x(EARLIEST), AXIS, x(LATEST) - x(EARLIEST), 7));
        for (int hundredths = -30; hundredths <= 20; hundredths++) {
            Vec at = new Vec(hundredths * PITCH, AXIS);
            sketch.line(at, at.plus(0, hundredths % 10 == 0 ? 7 : hundredths % 5 == 0 ? 5 : 2.5), pen);
        }
        sketch.detail((numbers, sight) -> {
            for (int tenths = -3; tenths <= 2; tenths++) {
                Text text = tenths == 0 ? Text.of("coyote.label.now") : Text.formula("{0:1} s", tenths / 10.0);
                Box box = sight.leastBox(new Vec(x(tenths / 10.0), AXIS + 8 + 0.6 * sight.em()), text);
                numbers.letters(box.keptIn(sight.visible()), text, tenths == 0 ? Role.INK : Role.MUTED);
            }
        });
    }
}
