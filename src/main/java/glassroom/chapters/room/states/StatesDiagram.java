package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Label;
import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.figures.Sheet;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Three states and five transitions, each with its guard and this tick's numbers. */
final class StatesDiagram {
    private final CurrentTick now;
    private final Sheet sheet;
    private final Sketch sketch;
    private final double em;
    private final double nodeWidth;
    private final double nodeHeight;
    private final double middle;

    /** With room for two lines, a guard shows its rule above its numbers. */
    private final boolean roomy;

    StatesDiagram(CurrentTick now, Sheet sheet) {
        this.now = now;
        this.sheet = sheet;
        sketch = sheet.sketch();
        em = sheet.em();
        roomy = sheet.height() >= 12.5 * em;
        nodeWidth = Math.min(6.6 * em, 0.17 * sheet.width());
        nodeHeight = Numbers.clamp(0.28 * sheet.height(), 2 * em, 4.4 * em);
        middle = 0.37 * sheet.height();
    }

    void draw() {
        Ranges ranges = now.ranges();
        double giveUp = now.limits().giveUp();
        Function<Text, Text> lost = d -> Text.formula("{0} > {1:0}", d, giveUp);
        Function<Text, Text> missed = d -> Text.formula(
                "{1:0} < {0} ≤ {2:0}", d, ranges.attackRange(), now.limits().backToChase());
        between(State.PATROL, State.CHASE, Label.SPOTS, d -> Text.of("states.guard.spots", d, ranges.chaseRange()));
        between(State.CHASE, State.PATROL, Label.LOSES, lost);
        between(State.CHASE, State.ATTACK, Label.REACHES, d -> Text.formula("{0} ≤ {1:0}", d, ranges.attackRange()));
        between(State.ATTACK, State.CHASE, Label.MISSES, missed);
        home(lost);
        Stream.of(State.values()).forEach(this::node);
    }

    private double x(State state) {
        double edge = nodeWidth / 2 + 0.5 * em;
        return switch (state) {
            case PATROL -> edge;
            case CHASE -> sheet.width() / 2;
            case ATTACK -> sheet.width() - edge;
        };
    }

    private void node(State state) {
        Box box = Box.around(new Vec(x(state), middle), nodeWidth, nodeHeight);
        Role role = RoomActors.role(state);
        boolean current = state == now.state();
        double corner = 0.8 * em / sheet.sight().scale();
        sketch.rect(
                sheet.box(box),
                corner,
                Style.tint(role, current ? 0.22 : 0.04).outlined(role).width(current ? 3.5 : 1));
        boolean captioned = nodeHeight >= 3 * em && (current || now.rightState().equals(Optional.of(state)));
        sheet.write(
                x(state),
                middle - (captioned ? 0.55 * em : 0),
                nodeWidth - 8,
                Text.plain(state),
                current ? Role.INK : role,
                true);
        if (captioned) {
            sheet.write(
                    x(state),
                    middle + 0.7 * em,
                    nodeWidth - 8,
                    Text.of(current ? "states.label.now" : "states.label.should"),
                    current ? Role.INK : Role.MUTED,
                    false);
        }
        if (now.rightState().equals(Optional.of(state))) {
            sketch.rect(sheet.box(box.grown(4)), corner, Style.GHOST);
        }
    }

    /** Onward transitions run above the line of the states, and those that lead back run below it. */
    private void between(State from, State to, Label guard, Function<Text, Text> rule) {
        double way = Math.signum(x(to) - x(from));
        double y = middle - way * 0.2 * nodeHeight;
        double inset = way * (nodeWidth / 2 + 5);
        arrow(from, to, guard, List.of(sheet.at(x(from) + inset, y), sheet.at(x(to) - inset, y)));
        double widest = Math.abs(x(to) - x(from)) - nodeWidth - 8;
        double firstLine = way > 0 ? y - (roomy ? 2.3 : 1) * em : y + em;
        guard(from, guard, rule, new Vec((x(from) + x(to)) / 2, firstLine), widest);
    }

    /** From ATTACK all the way back to PATROL, round the underside. */
    private void home(Function<Text, Text> rule) {
        double top = middle + nodeHeight / 2 + 5;
        double y = Math.min(sheet.height() - (roomy ? 3.1 : 1.7) * em, top + 4 * em);
        arrow(
                State.ATTACK,
                State.PATROL,
                Label.LOSES,
                List.of(
                        sheet.at(x(State.ATTACK), top),
                        sheet.at(x(State.ATTACK), y),
                        sheet.at(x(State.PATROL), y),
                        sheet.at(x(State.PATROL), top)));
        guard(State.ATTACK, Label.LOSES, rule, new Vec(sheet.width() / 2, y + em), sheet.width() / 2);
    }

    private void arrow(State from, State to, Label guard, List<Vec> points) {
        boolean fires = from == now.left() && to == now.state();
        boolean tested = from == now.before()
                && now.moment().isAt(guard)
                && !now.moment().isLast();
        if (fires || tested) {
            Marks.glow(sketch, points);
        }
        Style style = fires
                ? Style.line(RoomActors.role(to)).width(3)
                : Style.line(Role.MUTED).width(1.5);
        sketch.polyline(points.subList(0, points.size() - 1), style);
        sketch.arrow(points.get(points.size() - 2), points.get(points.size() - 1), style);
    }

    private void guard(State from, Label guard, Function<Text, Text> rule, Vec at, double widest) {
        Optional<Boolean> verdict = now.verdict(from, guard);
        Text sum = rule.apply(Text.formula("{0:1}", now.distance()));
        Text live = verdict.map(holds -> Text.of("states.guard.verdict", sum, holds))
                .orElse(Text.formula("{0}?", sum));
        Role role = verdict.map(holds -> holds ? Role.GOOD : Role.BAD).orElse(Role.MUTED);
        if (roomy) {
            sheet.write(at.x(), at.y(), widest, rule.apply(Text.formula("d")), Role.INK, false);
        }
        sheet.write(at.x(), at.y() + (roomy ? 1.3 * em : 0), widest, live, role, verdict.isPresent());
    }
}
