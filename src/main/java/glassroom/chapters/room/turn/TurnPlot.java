package glassroom.chapters.room.turn;

import glassroom.algo.room.Smoothing;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        Calls calls = moment.calls();
        double rightGoal = Calls.reference(TurnTopic.TOPIC, whole);
        // A learner's code need not stop at the goal, however high the rate.
        double goal = calls.isReplaced(TurnTopic.TOPIC) ? rightGoal : calls.answer(TurnTopic.TOPIC, whole);
        Box used = Box.holding(new Vec(0, from), new Vec(SECONDS, goal), new Vec(0, rightGoal));
        Map<Integer, List<Vec>> compared = new LinkedHashMap<>();
        for (int rate : TurnSettings.FRAME_RATES) {
            List<Vec> frames = frames(rate, input -> calls.answer(TurnTopic.TOPIC, input));
            compared.put(rate, frames);
            used = frames.stream().map(Box::holding).reduce(used, Box::union);
        }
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
            Smoothing smoothing = TurnExercise.smoothingInUse(calls, whole.smoothing());
            List<Vec> right =
                    frames(moment.input().frameRate(), input -> Calls.reference(TurnTopic.TOPIC, input.by(smoothing)));
            sheet.sketch().polyline(curve(plot, right), Style.GHOST);
        }
        compared.forEach((rate, frames) -> compared(plot, rate, curve(plot, frames)));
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
    private static void compared(Plot plot, int rate, List<Vec> frames) {
        Role role = TurnSettings.role(rate);
        plot.sheet().sketch().polyline(frames, Style.line(role));
        Vec named = frames.get(Math.min(10, frames.size() - 1));
        plot.sheet().sketch().dot(named, 3.5, Style.solid(role));
        plot.sheet().sketch().label(named, Sketch.RIGHT, Text.formula("{0} Hz", rate), role);
    }

    /** The time and the heading at each frame, for as long as the answers are numbers. */
    private List<Vec> frames(int frameRate, ToDoubleFunction<TurnInput> turn) {
        List<Vec> frames = new ArrayList<>();
        TurnInput first = moment.input().at(frameRate);
        double heading = first.from();
        for (int frame = 0; frame <= SECONDS * frameRate && Double.isFinite(heading); frame++) {
            frames.add(new Vec(frame / (double) frameRate, heading));
            heading = turn.applyAsDouble(first.startingAt(heading));
        }
        return frames;
    }

    private List<Vec> curve(Plot plot, List<Vec> frames) {
        return frames.stream()
                .filter(frame -> frame.x() <= SECONDS * drawn)
                .map(frame -> plot.at(frame.x(), frame.y()))
                .toList();
    }
}
