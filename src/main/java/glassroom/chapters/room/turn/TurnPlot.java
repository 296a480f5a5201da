package glassroom.chapters.room.turn;

import glassroom.chapters.room.figures.Plot;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The heading over the next half second at each frame rate, from running the taught code frame after frame.
 *
 * @param drawn the share of each curve that shows
 */
record TurnPlot(Moment<TurnInput, Double> moment, double drawn) {
    private static final double SECONDS = 0.5;
    private static final double LEAST_SPAN_DEGREES = 20;

    void draw(Sheet sheet) {
        TurnInput whole = moment.input().whole();
        double from = whole.from();
        double goal = moment.calls().answer(TurnTopic.TOPIC, whole);
        double rightGoal = Calls.reference(TurnTopic.TOPIC, whole);
        Box used = Box.holding(new Vec(0, from), new Vec(SECONDS, goal), new Vec(0, rightGoal));
        double em = sheet.em();
        double height = Math.min(sheet.height() - 5 * em, 1.2 * sheet.width());
        Box area = new Box(4 * em, (sheet.height() - height - em) / 2, sheet.width() - 5 * em, Math.max(1, height));
        Plot plot = new Plot(
                sheet, area, Box.around(used.centre(), SECONDS, 1.15 * Math.max(used.height(), LEAST_SPAN_DEGREES)));
        frame(plot);
        plot.level(
                goal,
                Text.plain(Degrees.heading(goal)),
                Style.line(Role.SECONDARY).width(1.5).dashed(),
                Role.SECONDARY);
        if (Math.abs(plot.y(from) - plot.y(goal)) > 1.2 * em) {
            plot.level(
                    from,
                    Text.plain(Degrees.heading(from)),
                    Style.line(Role.GUIDE).width(1),
                    Role.PRIMARY);
        }
        if (moment.ghost().isPresent()) {
            int chosen = moment.input().frameRate();
            sheet.sketch().polyline(curve(plot, chosen, input -> Calls.reference(TurnTopic.TOPIC, input)), Style.GHOST);
        }
        TurnSettings.FRAME_RATES.forEach(rate -> compared(plot, rate));
        sheet.sketch().dot(plot.at(0, from), 4, Style.solid(Role.PRIMARY));
    }

    private static void frame(Plot plot) {
        Sheet sheet = plot.sheet();
        Box area = plot.area();
        plot.axes();
        sheet.write(
                area.centre().x(), area.y() - sheet.em(), area.width(), Text.of("turn.plot.title"), Role.MUTED, true);
        for (int ticks = 0; ticks <= SECONDS * Game.TICKS_PER_SECOND; ticks += 10) {
            sheet.write(
                    plot.x(ticks * Game.TICK_SECONDS),
                    area.bottom() + 0.9 * sheet.em(),
                    2 * sheet.em(),
                    Text.plain(ticks),
                    Role.MUTED,
                    false);
        }
        sheet.write(
                area.centre().x(),
                area.bottom() + 2.2 * sheet.em(),
                area.width(),
                Text.of("turn.plot.time"),
                Role.MUTED,
                false);
    }

    /** Each curve is named at another time, so that the names stay apart when the curves lie together. */
    private void compared(Plot plot, int rate) {
        Calls calls = moment.calls();
        List<Vec> frames = curve(plot, rate, input -> calls.answer(TurnTopic.TOPIC, input));
        Role role = TurnSettings.role(rate);
        plot.sheet().sketch().polyline(frames, Style.line(role));
        Vec named = frames.get(Math.min(10, frames.size() - 1));
        plot.sheet().sketch().dot(named, 3.5, Style.solid(role));
        plot.sheet().sketch().label(named, Sketch.RIGHT, Text.formula("{0} Hz", rate), role);
    }

    private List<Vec> curve(Plot plot, int frameRate, ToDoubleFunction<TurnInput> turn) {
        List<Vec> points = new ArrayList<>();
        TurnInput first = moment.input();
        double heading = first.from();
        for (int frame = 0; frame <= SECONDS * frameRate * drawn; frame++) {
            points.add(plot.at(frame / (double) frameRate, heading));
            heading = turn.applyAsDouble(new TurnInput(heading, first.to(), first.rate(), frameRate));
        }
        return points;
    }
}
