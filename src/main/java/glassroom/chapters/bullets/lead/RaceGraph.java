package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The ship's distance from the emitter and the bullet's, against time. The bullet can meet the ship where they cross.
 *
 * @param meetings the times at which they truly cross, in order
 * @param horizon the last time that is shown
 */
record RaceGraph(LeadInput input, List<Double> meetings, double horizon) {
    private static final Topic<?, ?> LEAD = LeadTopic.TOPIC;
    private static final int CHORDS = 48;

    /** A second meeting that is more than this many times later would squeeze the first into a corner. */
    private static final double LATEST = 4;

    static RaceGraph of(LeadInput input) {
        Intercept right = Calls.reference(LeadTopic.TOPIC, input);
        if (right.time() == 0) {
            double flight = Math.max(1, input.offset().length()) / input.speed();
            return new RaceGraph(input, right.found() ? List.of(0.0) : List.of(), 2.5 * flight);
        }
        double first = right.time();
        // The roots of a quadratic multiply to c / a.
        double a = input.velocity().dot(input.velocity()) - input.speed() * input.speed();
        double second = a > 1e-9 ? input.offset().dot(input.offset()) / a / first : first;
        return Differences.near(second, first)
                ? new RaceGraph(input, List.of(first), 1.6 * first)
                : new RaceGraph(input, List.of(first, second), second > LATEST * first ? 1.6 * first : 1.4 * second);
    }

    boolean showsEveryMeeting() {
        return meetings.stream().allMatch(time -> time <= horizon);
    }

    /** The graph with a time and the ghost of a missed meeting, each unless it is NaN or off the axis. */
    Panel panel(double marked, double missed) {
        Sketch sketch = new Sketch();
        sketch.detail((graph, sight) -> {
            double em = sight.em();
            Box all = sight.visible();
            double width = Math.max(em, all.width() - 1.5 * em);
            double height = Math.max(em, Math.min(all.height() - 5.5 * em, 1.3 * width));
            Box area = Box.around(all.centre().plus(0, -0.7 * em), width, height);
            if (missed >= 0 && missed <= horizon) {
                Vec meeting = place(area, missed, shipsDistance(missed));
                graph.line(place(area, missed, 0), meeting, Style.GHOST.width(1.5));
                graph.dot(meeting, 7, Style.GHOST.width(1.5));
            }
            draw(graph, area, em, marked);
        });
        return sketch.panel(Panel.WHOLE);
    }

    private void draw(Sketch graph, Box area, double em, double marked) {
        Vec origin = new Vec(area.x(), area.bottom());
        Style axis = Style.line(Role.MUTED).width(1);
        graph.arrow(origin, area.corner(), axis);
        graph.arrow(origin, origin.plus(area.width(), 0), axis);
        graph.note(new Vec(area.centre().x(), area.y() - em), LEAD.text("axis.distance"), Role.MUTED);
        graph.note(new Vec(area.centre().x(), area.bottom() + 2.4 * em), LEAD.text("axis.time"), Role.MUTED);
        graph.polyline(curve(area, this::shipsDistance), Style.line(Role.PRIMARY));
        graph.polyline(curve(area, time -> input.speed() * time), Style.line(Role.SECONDARY));
        if (marked >= 0 && marked <= horizon) {
            Vec ship = place(area, marked, shipsDistance(marked));
            Vec bullet = place(area, marked, input.speed() * marked);
            Vec foot = place(area, marked, 0);
            graph.line(
                    foot,
                    ship.y() < bullet.y() ? ship : bullet,
                    Style.line(Role.RESULT).width(1.5).dashed());
            graph.dot(ship, 7, DiagramParts.SHIP);
            graph.dot(bullet, 4, Style.solid(Role.SECONDARY));
            // The number stays within the panel, however long it is.
            Text number = Figures.of(marked);
            graph.detail((under, sight) -> under.letters(
                    sight.leastBox(foot.plus(0, 0.9 * em), number).keptIn(sight.visible()), number, Role.RESULT));
        }
    }

    private double shipsDistance(double time) {
        return input.shipAt(time).distanceTo(input.from());
    }

    private List<Vec> curve(Box area, DoubleUnaryOperator distance) {
        return IntStream.rangeClosed(0, CHORDS)
                .mapToDouble(chord -> horizon * chord / CHORDS)
                .mapToObj(time -> place(area, time, distance.applyAsDouble(time)))
                .toList();
    }

    private Vec place(Box area, double time, double distance) {
        double farthest = Math.max(input.speed() * horizon, Math.max(shipsDistance(0), shipsDistance(horizon)));
        return new Vec(
                area.x() + 0.95 * area.width() * time / horizon,
                area.bottom() - 0.95 * area.height() * distance / farthest);
    }
}
