package glassroom.chapters.gaps.coyote;

import glassroom.algo.gaps.Coyote.Label;
import glassroom.algo.gaps.JumpChance;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Which windows are open, how far coyote time carries the player, and which presses a window saves. */
record CoyoteQuestions(Moment<CoyoteInput, JumpChance> moment) {
    /** The player's speed in the game, in px/s. */
    private static final int RUN_SPEED = 120;

    /** The shortest window in which a press can be placed. */
    private static final double SHORTEST = 0.03;

    List<Question> all() {
        boolean isInView = Math.max(input().sinceFloor(), input().sincePress()) <= CoyoteSettings.AGO.usualMost()
                && Math.max(input().coyoteTime(), input().bufferTime()) <= CoyoteSettings.WINDOW.usualMost();
        if (moment.ghost().isPresent() || !isInView) {
            return List.of();
        } else if (moment.isAt(Label.START)) {
            return List.of(open());
        } else if (moment.isAt(Label.FLOOR) && input().coyoteTime() > 0) {
            return List.of(distance());
        }
        Window window = input().sinceFloor() > 0 ? Window.FLOOR : Window.PRESS;
        return moment.isLast() && moment.setup().get(window.length()) >= SHORTEST ? List.of(saved(window)) : List.of();
    }

    private Question open() {
        boolean floor = verdict(Label.FLOOR, "hasFloor");
        boolean press = verdict(Label.PRESS, "hasPress");
        List<Choice.Option> options = new ArrayList<>();
        for (boolean saysFloor : List.of(true, false)) {
            for (boolean saysPress : List.of(true, false)) {
                Window misread = saysFloor == floor ? Window.PRESS : Window.FLOOR;
                String name = saysFloor ? (saysPress ? "both" : "floor") : (saysPress ? "press" : "neither");
                options.add(Choice.Option.of(
                        Text.of("coyote.answer." + name),
                        saysFloor == floor && saysPress == press,
                        Text.of("coyote.ask.open.hint", misread.title())));
            }
        }
        return new Question(
                Level.READ,
                Text.of("coyote.ask.open"),
                new Choice(options),
                Text.of(
                        "coyote.ask.open.why",
                        Window.seconds(input().sinceFloor()),
                        Window.seconds(input().coyoteTime()),
                        floor,
                        Window.seconds(input().sincePress()),
                        Window.seconds(input().bufferTime()),
                        press));
    }

    private boolean verdict(Label label, String name) {
        return moment.steps().stream()
                .anyMatch(step ->
                        step.is(label) && Objects.equals(step.values().asMap().get(name), true));
    }

    private Question distance() {
        double pixels = RUN_SPEED * input().coyoteTime();
        return new Question(
                Level.WORK_OUT,
                Text.of("coyote.ask.far", RUN_SPEED),
                NumberEntry.rounded(pixels, 1, Text.of("coyote.ask.far.hint"))
                        .slip(RUN_SPEED * input().sinceFloor(), Text.of("coyote.ask.far.since"))
                        .slip(RUN_SPEED * input().bufferTime(), Text.of("coyote.ask.far.buffer"))
                        .slip(RUN_SPEED / input().coyoteTime(), Text.of("coyote.ask.far.divided")),
                Text.of("coyote.ask.far.why", RUN_SPEED, Window.seconds(input().coyoteTime()), pixels));
    }

    /** Asks for a press that jumps only thanks to a window: after the ledge, or before the landing, which is now. */
    private Question saved(Window window) {
        boolean ledge = window == Window.FLOOR;
        double length = moment.setup().get(window.length());
        double opens = ledge ? -input().sinceFloor() : -length;
        Vec right = new Vec(TimeLine.x(opens + length / 2), TimeLine.lane(Window.PRESS)).snapped(TimeLine.PITCH);
        Placement press = new Placement(
                new Vec(TimeLine.x(opens + length < 0.1 ? 0.2 : -0.3), right.y()),
                TimeLine.PITCH,
                right,
                place -> hint(window, TimeLine.seconds(place)),
                (sketch, place) -> TimeLine.moment(
                        sketch, place.x(), Style.line(Window.PRESS.role()).dashed()));
        return new Question(
                        Level.REASON,
                        Text.of("coyote.ask.saved", ledge, Window.seconds(length)),
                        press,
                        Text.of("coyote.ask.saved.why", ledge, Window.seconds(length)))
                .on(ground(ledge), ground(ledge))
                .shadingRightPlaces();
    }

    /** The ledge or the landing, with neither the press nor the windows. */
    private Picture ground(boolean ledge) {
        // Any press in the air makes the player come down from above.
        TimeLine line = new TimeLine(new CoyoteInput(input().sinceFloor(), 1, 0, 0));
        line.player();
        Text event = ledge ? Window.FLOOR.event(input().sinceFloor()) : Text.of("coyote.label.lands");
        line.sketch().label(line.pin(Window.FLOOR, input().sinceFloor()), Sketch.LEFT, event, Window.FLOOR.role());
        return line.picture();
    }

    /** The taught code judges the press, with the window and without it. */
    private Optional<Text> hint(Window window, double time) {
        boolean ledge = window == Window.FLOOR;
        double gap = Math.max(0, Rounding.shown(ledge ? time + input().sinceFloor() : -time, 6));
        double length = moment.setup().get(window.length());
        if (jumps(ledge, gap, 0)) {
            return Optional.of(Text.of("coyote.ask.saved.anyway"));
        }
        return jumps(ledge, gap, length) ? Optional.empty() : Optional.of(Text.of("coyote.ask.saved.far", ledge));
    }

    private boolean jumps(boolean ledge, double gap, double window) {
        CoyoteInput tick = new CoyoteInput(ledge ? gap : 0, ledge ? 0 : gap, window, window);
        return moment.calls().answer(CoyoteTopic.TOPIC, tick).jumps();
    }

    private CoyoteInput input() {
        return moment.input();
    }
}
