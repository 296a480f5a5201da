package glassroom.chapters.gaps.coyote;

import glassroom.algo.gaps.JumpChance;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.stream.Stream;

/** Each window as a bar on the time line. The player jumps if both reach the line of now. */
final class CoyoteDiagram {
    /** The room above and below a bar, for a name that does not fit beside it. */
    private static final double BAR_MARGIN = 4;

    private final Moment<CoyoteInput, JumpChance> moment;
    private final double progress;
    private final Setup setup;
    private final TimeLine line;
    private final Sketch sketch;
    private boolean hasGhost;

    CoyoteDiagram(Moment<CoyoteInput, JumpChance> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        setup = moment.setup();
        line = new TimeLine(moment.input());
        sketch = line.sketch();
    }

    Picture draw() {
        TimeLine.moment(sketch, 0, Style.line(Role.INK).width(1.5).dashed());
        if (moment.isLast()) {
            outcome();
        }
        line.player();
        Stream.of(Window.values()).forEach(this::window);
        Picture picture = line.picture()
                .with(Card.below(2, Stream.of(Window.values()).map(this::row).toList()))
                .key(
                        outline(Role.MUTED),
                        Text.of("coyote.key.used"),
                        sight -> Stream.of(Window.values()).anyMatch(this::isUsedUp));
        boolean ghostDrawn = hasGhost;
        return moment.ghost().isPresent()
                ? picture.key(Style.GHOST, Text.of("coyote.key.ghost"), sight -> ghostDrawn)
                : picture;
    }

    private static Style outline(Role role) {
        return Style.tint(role, 0.12).outlined(role).width(1.5);
    }

    private void outcome() {
        JumpChance chance = moment.output();
        moment.ghost()
                .filter(right -> right.jumps() != chance.jumps() || isLeftOpen())
                .ifPresent(right -> {
                    hasGhost = true;
                    line.course(right.jumps(), 1, Style.GHOST);
                });
        Role role = chance.jumps() && !isLeftOpen() ? Role.GOOD : Role.BAD;
        Style pen = Style.line(role).width(3.5);
        Vec end = isLeftOpen() ? line.repeatedCourse(pen) : line.course(chance.jumps(), progress, pen);
        String verdict = isLeftOpen() ? "again" : chance.jumps() ? "jumps" : "waits";
        sketch.label(end, new LabelSide(chance.jumps() ? -150 : -90, 0), Text.of("coyote.label." + verdict), role);
    }

    private boolean isLeftOpen() {
        return moment.output().jumps() && !moment.input().isUsedUpBy(moment.output());
    }

    private void window(Window window) {
        double ago = setup.get(window.since());
        double length = setup.get(window.length());
        Box bar = line.bar(window, ago, length);
        if (moment.isAt(window.label())) {
            sketch.rect(bar.grown(4), 4, Style.FOCUS);
        }
        if (isLeftOut(window)) {
            hasGhost = true;
            sketch.rect(bar, 2, Style.GHOST);
        } else {
            // What a jump has used up is only an outline.
            double kept = isUsedUp(window) ? Math.min(length, ago) : length;
            sketch.rect(bar, 2, outline(window.role()));
            sketch.rect(line.bar(window, ago, kept), 2, Style.solid(window.role()));
        }
        sketch.keepClear(new Box(bar.x(), bar.y() - BAR_MARGIN, bar.width(), bar.height() + 2 * BAR_MARGIN));
        Vec head = line.pin(window, ago);
        Vec end = new Vec(bar.right(), bar.centre().y());
        sketch.label(head, Sketch.LEFT, window.event(ago), window.role());
        sketch.add(Handle.knob(window.since().name(), window.since().title(), head, window.role(), TimeLine.PITCH));
        if (ago <= CoyoteSettings.AGO.usualMost()) {
            Text name = Text.formula("{0} {1} s", window.title(), Window.seconds(length));
            sketch.label(end, Sketch.RIGHT, name, window.role());
            sketch.add(
                    Handle.knob(window.length().name(), window.length().title(), end, window.role(), TimeLine.PITCH));
        }
    }

    private boolean isLeftOut(Window window) {
        return setup.isOn(window.missing()) && !moment.steps().isEmpty();
    }

    private boolean isUsedUp(Window window) {
        JumpChance chance = moment.output();
        double clock = window == Window.FLOOR ? chance.sinceFloor() : chance.sincePress();
        return moment.isLast() && chance.jumps() && clock > setup.get(window.length());
    }

    /** A window's test, with its verdict once it has run. Other code may not have made that test, so it gets only the numbers. */
    private Card.Row row(Window window) {
        double ago = setup.get(window.since());
        double length = isLeftOut(window) ? 0 : setup.get(window.length());
        Text name = Text.of("coyote.row." + Names.of(window));
        if (!moment.isLast() && !moment.reached(window.label())) {
            return Card.Row.check(null, name, Text.NONE);
        }
        boolean open = ago <= length;
        Text test = ago >= CoyoteInput.LONG_AGO
                ? window.event(ago)
                : Text.formula("{0} s {1} {2} s", Window.seconds(ago), open ? "≤" : ">", Window.seconds(length));
        return moment.steps().isEmpty()
                ? Card.Row.of(Role.MUTED, name, test)
                : Card.Row.check(open, name, test).lit(moment.isAt(window.label()));
    }
}
