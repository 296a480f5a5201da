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
 * The heading over the next half second, from running the taught code frame after frame.
 *
 * @param aimed whether the gap is known yet. Until then the plot must not give away which way it turns
 * @param drawn the share of each curve that shows
 */
record TurnPlot(Moment<TurnInput, Double> moment, boolean aimed, double drawn) {
    private static final double SECONDS = 0.5;
    private static final double LEAST_SPAN_DEGREES = 20;

    void draw(Sheet sheet) {
        TurnInput whole = moment.input().whole();
        double from = whole.from();
        double goal = aimed ? moment.calls().answer(TurnTopic.TOPIC, whole) : from;
        double rightGoal = aimed ? Calls.reference(TurnTopic.TOPIC, whole) : from;
        Box used = Box.holding(new Vec(0, from), new Vec(SECONDS, goal), new Vec(0, rightGoal));
        double em = sheet.em();
        double height = Math.min(sheet.height() - 5 * em, 1.2 * sheet.width());
        Box area = new Box(3.4 * em, (sheet.height() - height - em) / 2, sheet.width() - 4.4 * em, Math.max(1, height));
        Plot plot = new Plot(
                sheet, area, Box.around(used.centre(), SECONDS, 1.15 * Math.max(used.height(), LEAST_SPAN_DEGREES)));
        frame(plot);
        if (aimed) {
            plot.level(
                    goal,
                    Text.formula("{0:0}°", goal),
                    Style.line(Role.SECONDARY).width(1.5).dashed(),
                    Role.SECONDARY);
        }
        if (!aimed || Math.abs(plot.y(from) - plot.y(goal)) > em) {
            plot.level(
                    from, Text.formula("{0:0}°", from), Style.line(Role.GUIDE).width(1), Role.PRIMARY);
        }
        if (drawn > 0) {
            curves(plot);
        }
        sheet.sketch().dot(plot.at(0, from), 4, Style.solid(Role.PRIMARY));
    }

    private void curves(Plot plot) {
        Sheet sheet = plot.sheet();
        int chosen = moment.input().frameRate();
        if (moment.ghost().isPresent()) {
            sheet.sketch().polyline(curve(plot, chosen, input -> Calls.reference(TurnTopic.TOPIC, input)), Style.GHOST);
        }
        if (moment.setup().get(TurnSettings.COMPARE) || moment.setup().isOn(TurnSettings.FIXED_WEIGHT)) {
            TurnSettings.FRAME_RATES.forEach(rate -> compared(plot, rate));
        } else {
            List<Vec> frames = curve(plot, chosen);
            sheet.sketch().polyline(frames, Style.line(Role.GOOD));
            frames.forEach(frame -> sheet.sketch().dot(frame, chosen > 60 ? 1.5 : 2.5, Style.solid(Role.GOOD)));
            if (frames.size() > 1) {
                sheet.sketch()
                        .dot(
                                frames.get(1),
                                5,
                                Style.solid(Role.GOOD).outlined(Role.INK).width(1));
                sheet.sketch().label(frames.get(1), Sketch.RIGHT, Text.of("turn.label.frame"), Role.GOOD);
            }
        }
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
                    40,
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
        List<Vec> frames = curve(plot, rate);
        Role role = TurnSettings.role(rate);
        plot.sheet().sketch().polyline(frames, Style.line(role));
        Vec named = frames.get(Math.min(5, frames.size() - 1));
        plot.sheet().sketch().dot(named, 3.5, Style.solid(role));
        plot.sheet().sketch().label(named, Sketch.RIGHT, Text.formula("{0} Hz", rate), role);
    }

    private List<Vec> curve(Plot plot, int frameRate) {
        Calls calls = moment.calls();
        return curve(plot, frameRate, input -> calls.answer(TurnTopic.TOPIC, input));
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
