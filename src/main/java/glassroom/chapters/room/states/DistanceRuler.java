package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** The distance as a line, with the three thresholds and the band between the outer two. Its x is the distance. */
record DistanceRuler(CurrentTick now, double progress) {
    /** The player's handle at the end of a run, where a move adds a tick. */
    static final String PLAYER = "player";

    /** Before the end, the handle is this and a tick's index, and a move changes that tick's distance. */
    static final String TICK = "tick-";

    Panel panel() {
        Setup setup = now.setup();
        double span = StatesSettings.span(setup);
        double bar = 0.018 * span;
        Vec player = new Vec(Math.min(shownDistance(), span), -2.2 * bar);
        Sketch sketch = new Sketch();
        zones(sketch, span, bar);
        RoomActors.enemy(sketch, new Vec(-1.8 * bar, 0), 1.2 * bar, 0, RoomActors.role(now.state()));
        sketch.line(player, new Vec(player.x(), -0.6 * bar), Style.line(Role.PRIMARY));
        RoomActors.player(sketch, player, 1.1 * bar, new Vec(-1, 0));
        sketch.label(
                player,
                new Vec(player.x() > 0.8 * span ? -1.2 * bar : 1.2 * bar, 0),
                Text.formula("d = {0:1}", now.distance()),
                Role.PRIMARY);
        for (Setting<Double> threshold : StatesSettings.SHARED) {
            Vec at = new Vec(setup.get(threshold), bar);
            Role role = StatesSettings.role(threshold);
            sketch.line(at, new Vec(at.x(), -bar), Style.line(role));
            sketch.label(at, Sketch.BELOW, Text.of("states.label." + threshold.name(), at.x()), role);
            sketch.add(Handle.knob(threshold.name(), threshold.title(), at, role, span / 60));
        }
        String id = now.moment().isLast() ? PLAYER : TICK + now.tick();
        sketch.add(
                Handle.body(id, Text.of("states.handle.player"), Box.around(player, 2.2 * bar, 2.2 * bar), span / 60));
        return sketch.panel(new Box(-3.2 * bar, -3.4 * bar, span + 4.6 * bar, 7.6 * bar));
    }

    /** The player slides from the tick before. */
    private double shownDistance() {
        boolean arrives = now.tick() > 0 && now.guards().isEmpty();
        return arrives
                ? Numbers.lerp(now.timeline().ticks().get(now.tick() - 1).distance(), now.distance(), progress)
                : now.distance();
    }

    private void zones(Sketch sketch, double span, double bar) {
        Ranges ranges = now.ranges();
        double giveUp = now.limits().giveUp();
        zone(
                sketch,
                new Box(0, -bar, Math.min(ranges.attackRange(), giveUp), 2 * bar),
                Role.BAD,
                Text.plain(State.ATTACK));
        double chaseEnd = Math.min(ranges.chaseRange(), giveUp);
        zone(
                sketch,
                new Box(ranges.attackRange(), -bar, chaseEnd - ranges.attackRange(), 2 * bar),
                Role.SECONDARY,
                Text.plain(State.CHASE));
        zone(sketch, new Box(chaseEnd, -bar, giveUp - chaseEnd, 2 * bar), Role.MUTED, Text.of("states.label.band"));
        zone(sketch, new Box(giveUp, -bar, span - giveUp, 2 * bar), Role.GOOD, Text.plain(State.PATROL));
        if (giveUp < ranges.leashRange()) {
            sketch.rect(new Box(giveUp, -bar, ranges.leashRange() - giveUp, 2 * bar), Style.GHOST);
        }
    }

    private static void zone(Sketch sketch, Box box, Role role, Text name) {
        if (box.width() > 0) {
            sketch.rect(box, Style.tint(role, 0.28));
            sketch.letters(box.grown(-0.2 * box.height()), name, Role.INK);
        }
    }
}
