package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setting;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.function.BiConsumer;

/** The distance as a line with the three thresholds. Its x is the distance, and its heights go by the type size. */
record DistanceRuler(CurrentTick now) {
    /** The player's handle at the end of a run, where a move adds a tick. */
    static final String PLAYER = "player";

    /** Before the end, the handle is this and a tick's index, and a move changes that tick's distance. */
    static final String TICK = "tick-";

    private static final double HALF_BAR_EM = 0.8;
    private static final double BODY_EM = 0.75;
    private static final double LIFT_EM = 2;

    /** With the state that each stretch leads to, and this tick's player, who slides in from the tick before. */
    Panel panel(double progress) {
        boolean arrives = now.tick() > 0 && now.guards().isEmpty();
        double shown = arrives
                ? Numbers.lerp(now.timeline().ticks().get(now.tick() - 1).distance(), now.distance(), progress)
                : now.distance();
        String id = now.moment().isLast() ? PLAYER : TICK + now.tick();
        return panel((sketch, sight) -> {
            zones(sketch, sight);
            Box body = namedPlayer(sketch, sight, shown, now.distance(), false);
            sketch.add(new Shape.Control(Handle.body(id, Text.of("states.handle.player"), body, span() / 60)));
        });
    }

    /** For a question: no stretch tells its state, and a player stands at each of the distances. */
    Panel bare(List<Double> players) {
        return panel((sketch, sight) -> {
            sketch.rect(stretch(0, span(), sight), Style.tint(Role.MUTED, 0.16));
            for (double distance : players) {
                boolean crowded = players.stream().anyMatch(other -> other > distance && other < distance + span() / 3);
                namedPlayer(sketch, sight, distance, distance, crowded);
            }
        });
    }

    /** A player at the distance of a place, whatever its height. */
    void marker(Sketch sketch, Vec place) {
        sketch.detail((marker, sight) -> namedPlayer(marker, sight, place.x(), Math.max(0, place.x()), false));
    }

    private Panel panel(BiConsumer<Sketch, Shape.Sight> drawing) {
        Sketch sketch = new Sketch();
        sketch.detail(drawing);
        sketch.detail(this::thresholds);
        return sketch.panel(new Box(-0.06 * span(), -0.01 * span(), 1.09 * span(), 0.02 * span()));
    }

    private void thresholds(Sketch sketch, Shape.Sight sight) {
        double bar = HALF_BAR_EM * sight.em();
        double enemy = Math.min(BODY_EM * sight.em(), 0.024 * span());
        RoomActors.enemy(sketch, new Vec(-1.4 * enemy, 0), enemy, 0, RoomActors.role(now.state()));
        for (Setting<Double> threshold : StatesSettings.SHARED) {
            Vec at = new Vec(now.setup().get(threshold), bar);
            Role role = StatesSettings.role(threshold);
            sketch.line(at, new Vec(at.x(), -bar), Style.line(role));
            sketch.label(at, Sketch.BELOW, Text.of("states.label." + threshold.name(), at.x()), role);
            sketch.add(new Shape.Control(Handle.knob(threshold.name(), threshold.title(), at, role, span() / 60)));
        }
    }

    /** Returns its body. A player beyond the ruler stands at its end. */
    private Box namedPlayer(Sketch sketch, Shape.Sight sight, double x, double distance, boolean crowdedOnRight) {
        double radius = BODY_EM * sight.em();
        Vec at = new Vec(Numbers.clamp(x, 0, span()), -LIFT_EM * sight.em());
        Box body = Box.around(at, 2 * radius, 2 * radius);
        sketch.line(at, new Vec(at.x(), -HALF_BAR_EM * sight.em()), Style.line(Role.PRIMARY));
        RoomActors.player(sketch, at, radius, new Vec(-1, 0));
        sketch.keepClear(body);
        Text name = Text.of("states.label.distance", StatesTopic.figure(distance));
        sketch.label(at, new Vec(crowdedOnRight || at.x() > 0.7 * span() ? -radius : radius, 0), name, Role.PRIMARY);
        return body;
    }

    private void zones(Sketch sketch, Shape.Sight sight) {
        if (now.state() == State.PATROL && !now.moment().input().sees()) {
            double seenUpTo = now.ranges().chaseRange();
            sketch.rect(stretch(0, span(), sight), Style.tint(Role.GOOD, 0.28));
            name(sketch, sight, stretch(now.ranges().attackRange(), seenUpTo, sight), Text.of("states.label.unseen"));
            return;
        }
        Ranges ranges = now.ranges();
        double giveUp = now.limits().giveUp();
        double chaseEnd = Math.min(ranges.chaseRange(), giveUp);
        zone(sketch, sight, 0, Math.min(ranges.attackRange(), giveUp), State.ATTACK);
        zone(sketch, sight, ranges.attackRange(), chaseEnd, State.CHASE);
        sketch.rect(stretch(giveUp, span(), sight), Style.tint(Role.GOOD, 0.28));
        name(sketch, sight, stretch(ranges.leashRange(), span(), sight), StatesTopic.name(State.PATROL));
        if (giveUp > chaseEnd) {
            sketch.rect(stretch(chaseEnd, giveUp, sight), Style.tint(Role.MUTED, 0.28));
            name(sketch, sight, stretch(chaseEnd, giveUp, sight), Text.of("states.label.band"));
        }
        if (giveUp < ranges.leashRange() && now.setup().get(Game.GHOSTS)) {
            sketch.rect(stretch(giveUp, ranges.leashRange(), sight), Style.GHOST);
        }
    }

    private static void zone(Sketch sketch, Shape.Sight sight, double from, double to, State state) {
        if (to > from) {
            sketch.rect(stretch(from, to, sight), Style.tint(RoomActors.role(state), 0.28));
            name(sketch, sight, stretch(from, to, sight), StatesTopic.name(state));
        }
    }

    private static void name(Sketch sketch, Shape.Sight sight, Box zone, Text name) {
        if (sight.fits(zone, name)) {
            sketch.note(zone.centre(), name, Role.INK);
        }
    }

    private static Box stretch(double from, double to, Shape.Sight sight) {
        return new Box(from, -HALF_BAR_EM * sight.em(), to - from, 2 * HALF_BAR_EM * sight.em());
    }

    private double span() {
        return StatesSettings.span(now.setup());
    }
}
