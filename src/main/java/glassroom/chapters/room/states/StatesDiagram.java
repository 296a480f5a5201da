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
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Three states and five transitions, each with its guard. Only the guards that this tick tests get a mark. */
final class StatesDiagram {
    private final CurrentTick now;
    private final Sheet sheet;
    private final Sketch sketch;
    private final double em;
    private final double nodeWidth;
    private final double nodeHeight;
    private final double middle;

    /** Whether it shows how the tick went, which a question's picture does not. */
    private final boolean working;

    StatesDiagram(CurrentTick now, Sheet sheet, boolean working) {
        this.now = now;
        this.sheet = sheet;
        this.working = working;
        sketch = sheet.sketch();
        em = sheet.em();
        nodeWidth = Math.min(9 * em, 0.15 * sheet.width());
        nodeHeight = Numbers.clamp(0.36 * sheet.height(), 2 * em, 5 * em);
        middle = sheet.height() / 2 - 1.4 * em;
    }

    void draw() {
        Ranges ranges = now.ranges();
        Text lost = Text.formula("d > {0:0}", now.limits().giveUp());
        Text missed = Text.formula(
                "{0:0} < d ≤ {1:0}", ranges.attackRange(), now.limits().backToChase());
        between(State.PATROL, State.CHASE, Label.SPOTS, Text.of("states.guard.spots", ranges.chaseRange()));
        between(State.CHASE, State.PATROL, Label.LOSES, lost);
        between(State.CHASE, State.ATTACK, Label.REACHES, Text.formula("d ≤ {0:0}", ranges.attackRange()));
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
        boolean missed = working && now.rightState().equals(Optional.of(state));
        double corner = 0.8 * em / sheet.sight().scale();
        sketch.rect(
                sheet.box(box),
                corner,
                Style.tint(role, current ? 0.28 : 0.04).outlined(role).width(current ? 3.5 : 1));
        sketch.add(new Shape.Place(StatesTopic.name(state), sheet.box(box)));
        boolean captioned = nodeHeight >= 3 * em && (current || missed);
        double nameAt = middle - (captioned ? 0.6 * em : 0);
        sheet.write(x(state), nameAt, nodeWidth - 4, StatesTopic.name(state), current ? Role.INK : role, true);
        if (captioned) {
            Text caption = Text.of(current ? "states.label.now" : "states.label.should");
            sheet.write(x(state), middle + 0.7 * em, nodeWidth - 4, caption, Role.INK, false);
        }
        if (missed) {
            sketch.rect(sheet.box(box.grown(4)), corner, Style.GHOST);
        }
    }

    /** Onward transitions run above the line of the states, and those that lead back run below it. */
    private void between(State from, State to, Label guard, Text rule) {
        double way = Math.signum(x(to) - x(from));
        double y = middle - way * 0.22 * nodeHeight;
        double inset = way * (nodeWidth / 2 + 5);
        arrow(from, to, guard, List.of(sheet.at(x(from) + inset, y), sheet.at(x(to) - inset, y)));
        guard(from, guard, rule, new Vec((x(from) + x(to)) / 2, y), -way);
    }

    /** From ATTACK all the way back to PATROL, round the underside. */
    private void home(Text rule) {
        double top = middle + nodeHeight / 2 + 5;
        double y = Math.min(sheet.height() - 2.1 * em, top + 2 * em);
        arrow(
                State.ATTACK,
                State.PATROL,
                Label.LOSES,
                List.of(
                        sheet.at(x(State.ATTACK), top),
                        sheet.at(x(State.ATTACK), y),
                        sheet.at(x(State.PATROL), y),
                        sheet.at(x(State.PATROL), top)));
        guard(State.ATTACK, Label.LOSES, rule, new Vec(sheet.width() / 2, y), 1);
    }

    private void arrow(State from, State to, Label guard, List<Vec> points) {
        boolean fires = working && from == now.left() && to == now.state();
        boolean tested = working
                && from == now.before()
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

    /** The rule stands to one {@code side} of its arrow, and its tick or cross on the arrow itself. */
    private void guard(State from, Label guard, Text rule, Vec onArrow, double side) {
        Optional<Boolean> verdict = now.verdict(from, guard).filter(holds -> working);
        Role role = verdict.map(holds -> holds ? Role.GOOD : Role.BAD).orElse(Role.INK);
        double widest = x(State.CHASE) - x(State.PATROL) - nodeWidth - 4;
        sheet.write(onArrow.x(), onArrow.y() + side * 1.3 * em, widest, rule, role, false);
        verdict.ifPresent(holds -> {
            Vec at = sheet.at(onArrow.x(), onArrow.y());
            double size = sheet.sight().em();
            sketch.circle(at, 0.6 * size, Style.solid(Role.PAPER).outlined(role).width(1.5));
            Marks.verdict(at, 0.26 * size, holds).forEach(stroke -> sketch.polyline(stroke, Style.line(role)));
        });
    }
}
