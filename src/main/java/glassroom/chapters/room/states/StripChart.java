package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.Plot;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setting;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The distance over time against the thresholds, above a strip of the states that it led to. */
final class StripChart {
    /** With more samples than this, they get no dots. */
    private static final int MOST_DOTS = 30;

    /** The scale grows in steps of this distance, so that it seldom moves. */
    private static final double SCALE_STEP = 150;

    private final CurrentTick now;
    private final Sheet sheet;
    private final List<StateSample> history;
    private final List<StateSample> samples;
    private final Plot plot;

    StripChart(CurrentTick now, Sheet sheet) {
        this.now = now;
        this.sheet = sheet;
        history = now.setup().get(StatesSettings.HISTORY);
        List<StateSample> ticks = now.timeline().ticks();
        samples = Stream.concat(history.stream(), ticks.stream().limit(now.tick() + 1L))
                .toList();
        int count = history.size() + ticks.size();
        int shown = history.isEmpty() ? count : StateSample.MOST + 1;
        double em = sheet.em();
        Box area = new Box(
                3 * em, 0.5 * em, sheet.width() - 3.5 * em, Math.max(1, sheet.height() - (isRoomy() ? 3.8 : 2.2) * em));
        double first = Math.min(count - shown, history.size() + now.tick());
        double farthest = Stream.concat(history.stream(), ticks.stream())
                .mapToDouble(StateSample::distance)
                .max()
                .orElseThrow();
        double top = Math.max(StatesSettings.span(now.setup()), SCALE_STEP * Math.ceil(farthest / SCALE_STEP));
        plot = new Plot(sheet, area, new Box(first - 0.5, 0, shown, top));
    }

    void draw() {
        thresholds();
        plot.axes();
        int first = (int) Math.max(0, Math.ceil(plot.data().x()));
        int decided = samples.size() - (now.isDecided() ? 0 : 1);
        strip(first, decided);
        List<Vec> line = IntStream.range(first, samples.size())
                .mapToObj(i -> plot.at(i, samples.get(i).distance()))
                .toList();
        sheet.sketch().polyline(line, Style.line(Role.PRIMARY));
        if (plot.data().width() <= MOST_DOTS) {
            line.forEach(point -> sheet.sketch().dot(point, 3, Style.solid(Role.PRIMARY)));
        }
        sheet.sketch()
                .dot(
                        line.get(line.size() - 1),
                        5,
                        Style.solid(Role.PRIMARY).outlined(Role.INK).width(1));
        sheet.write(
                plot.area().x() / 2,
                plot.area().y() + 0.2 * sheet.em(),
                plot.area().x(),
                Text.formula("d"),
                Role.PRIMARY,
                true);
        if (isRoomy()) {
            Text time = history.isEmpty()
                    ? Text.of("states.chart.ticks")
                    : Text.of("states.chart.seconds", StateSample.MOST * StateSample.EVERY_TICKS * Game.TICK_SECONDS);
            sheet.write(
                    plot.area().centre().x(),
                    sheet.height() - 0.7 * sheet.em(),
                    plot.area().width(),
                    time,
                    Role.MUTED,
                    false);
        }
    }

    private boolean isRoomy() {
        return sheet.height() > 9 * sheet.em();
    }

    /** A threshold's number is left out where it would crowd the one below. */
    private void thresholds() {
        Ranges ranges = now.ranges();
        Box band = Box.holding(
                plot.at(plot.data().x(), ranges.chaseRange()),
                plot.at(plot.data().right(), now.limits().giveUp()));
        sheet.sketch().rect(band, Style.tint(Role.MUTED, 0.16));
        double lastNamed = Double.POSITIVE_INFINITY;
        for (Setting<Double> threshold : StatesSettings.SHARED) {
            double value = now.setup().get(threshold);
            double y = plot.y(value);
            boolean named = Math.abs(y - lastNamed) >= 1.1 * sheet.em()
                    && y > plot.area().y() + 1.4 * sheet.em();
            lastNamed = named ? y : lastNamed;
            Role role = StatesSettings.role(threshold);
            plot.level(
                    value,
                    named ? Text.formula("{0:0}", value) : Text.NONE,
                    Style.line(role).width(1).faded(0.7),
                    role);
        }
    }

    /** One block for each stretch in a state, dashed round wherever the right state is another. */
    private void strip(int first, int end) {
        int start = first;
        for (int i = first; i < end; i++) {
            State state = samples.get(i).state();
            if (i + 1 == end || samples.get(i + 1).state() != state) {
                Box block = block(start, i);
                sheet.sketch().rect(sheet.box(block), Style.tint(RoomActors.role(state), 0.45));
                name(sheet.box(block), state);
                start = i + 1;
            }
            int tick = i - history.size();
            if (tick >= 0
                    && now.moment()
                            .ghost()
                            .filter(right -> right.get(tick) != state)
                            .isPresent()) {
                sheet.sketch().rect(sheet.box(block(i, i)), Style.GHOST);
            }
        }
    }

    /** A block that is too short for the name gets its first letter, or only its colour. */
    private void name(Box block, State state) {
        Stream.of(StatesTopic.name(state), Text.of("states.initial." + state))
                .filter(name -> sheet.sight().fits(block, name))
                .findFirst()
                .ifPresent(name -> sheet.sketch().note(block.centre(), name, Role.INK));
    }

    private Box block(int from, int to) {
        double left = plot.x(from - 0.5);
        return new Box(left, plot.area().bottom() + 3, Math.max(1, plot.x(to + 0.5) - left - 1), 1.35 * sheet.em());
    }
}
