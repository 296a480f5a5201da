package glassroom.chapters.gaps.view;

import static glassroom.algo.gaps.TileLevel.TILE_PX;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.chapters.gaps.game.Actor;
import glassroom.chapters.gaps.game.ActorSettings;
import glassroom.chapters.gaps.game.BodyGravity;
import glassroom.chapters.gaps.game.GapCheck;
import glassroom.chapters.gaps.game.GapsSettings;
import glassroom.chapters.gaps.game.GapsState;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.Forecast;
import glassroom.chapters.gaps.gap.GapDecider;
import glassroom.chapters.gaps.gap.GapFigures;
import glassroom.chapters.gaps.gap.GapInput;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.chapters.gaps.slide.SlideTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** Draws the level with its actors, and the tree of their components beneath it. */
public final class GapsPicture {
    private static final Box SCENE = new Box(0, 0, 1, 0.74);
    private static final Box TREE = new Box(0, 0.74, 1, 0.26);

    /** A larger level scrolls with the player. */
    private static final Vec MOST_SHOWN_PX = new Vec(32 * TILE_PX, 18 * TILE_PX);

    private static final int ARRIVAL_TICKS = 24;
    private static final int CHEER_TICKS = 150;
    private static final int CONFETTI = 18;
    private static final double NUDGE_PX = 8;

    private final GapsState state;
    private final Setup setup;
    private final GapDecider decider;
    private final boolean ghosts;
    private final Box bounds;
    private final Calls calls;
    private final Sketch sketch = new Sketch();
    private final GapFigures figures = new GapFigures(sketch);

    public GapsPicture(GapsState state, Setup setup, Calls calls) {
        decider = GapDecider.of(calls);
        ghosts = setup.get(Game.GHOSTS) && !(calls.isReference(GapTopic.TOPIC) && calls.isReference(SlideTopic.TOPIC));
        this.state = state;
        this.setup = setup;
        this.calls = calls;
        bounds = GapsSettings.bounds(setup);
    }

    public Picture draw() {
        figures.level(GapsSettings.tiles(setup), 1);
        goal();
        if (setup.get(Game.GHOSTS)) {
            new JumpMarks(state, setup, calls, sketch).draw();
        }
        // A forecast follows the true parabola, so under wrong gravity it would mislead.
        if (setup.get(Game.GHOSTS)
                && setup.get(GapsSettings.SHOW_FORECAST)
                && state.selected().latest().attached()
                && new BodyGravity(setup, calls)
                        .wrongJumpOf(state.selection().kind())
                        .isEmpty()) {
            forecast(state.selected());
        }
        Stream.of(ActorKind.PLATFORM, ActorKind.WALKER, ActorKind.PLAYER)
                .map(state::actor)
                .forEach(this::actor);
        if (ghosts) {
            state.actors().forEach(new SlideGhosts(sketch, state.tick(), decider.mover())::draw);
        }
        Box view = Box.around(
                state.actor(ActorKind.PLAYER).body().position(),
                Math.min(bounds.width(), MOST_SHOWN_PX.x()),
                Math.min(bounds.height(), MOST_SHOWN_PX.y()));
        Panel scene = sketch.panel(view.keptIn(bounds)).zoomableOver(bounds);
        return Picture.of(
                scene.framed(SCENE), new ActorTreePanel(state, setup).panel().framed(TREE));
    }

    /** In the air, the forecast from the take-off stays on show unless the actor steers. */
    private void forecast(Actor actor) {
        Body body = actor.body();
        boolean onCourse =
                actor.deciding().body().velocity().x() == body.velocity().x();
        if (body.direction() != 0) {
            GapCheck check = !body.onFloor() && onCourse ? actor.deciding() : actor.latest();
            GapInput input = check.call().input();
            Forecast forecast = Forecast.of(input, check.call().output(), decider);
            if (ghosts) {
                Forecast right = Forecast.of(input, GapDecider.REFERENCE.decide(input), GapDecider.REFERENCE);
                if (!right.equals(forecast)) {
                    figures.course(right, 1, Style.GHOST);
                }
            }
            figures.course(forecast, 1, Style.line(Role.RESULT));
            figures.verdict(forecast, new Vec(0, 30));
        }
    }

    private void actor(Actor actor) {
        Body body = actor.body();
        ActorKind kind = actor.kind();
        int age = state.tick() - actor.since();
        if (actor.since() > 0 && age < ARRIVAL_TICKS) {
            double share = age / (double) ARRIVAL_TICKS;
            sketch.circle(
                    body.position(),
                    18 + 26 * share,
                    Style.line(kind.role()).width(3).faded(1 - share));
        }
        boolean walks = body.onFloor() && !body.onWall() && body.direction() != 0;
        figures.actor(
                kind,
                body.box(),
                body.facing(),
                walks ? Angles.sin(16 * body.position().x()) : 0);
        sketch.add(Handle.body(kind.id(), kind.title(), body.box(), NUDGE_PX));
        if (body.feet() < bounds.y()) {
            Text height = Text.of("gaps.label.above", kind.title(), bounds.y() - body.feet());
            sketch.label(bounds.nearest(body.position()), Sketch.BELOW, height, kind.role());
        }
        ActorSettings settings = GapsSettings.of(kind);
        if (setup.get(settings.debugDraw())) {
            rays(actor, setup.get(settings.gapJump()));
        }
    }

    /** An edge turn looks both ways, and a gap jump only ahead. */
    private void rays(Actor actor, boolean gapJump) {
        GapInput input = GapsSettings.input(
                actor.kind(), actor.body(), state.levelFor(actor.kind(), setup), actor.timers(), setup);
        for (int side = -1; side <= 1; side += 2) {
            if ((gapJump && side == input.direction()) || input.edgeTurn()) {
                JumpDecision seen = decider.look(input, side);
                FloorRay right = ghosts ? GapDecider.REFERENCE.look(input, side).ray() : null;
                if (right != null && !right.equals(seen.ray())) {
                    sketch.line(right.from(), right.to(), Style.GHOST);
                }
                if (seen.ray() != null && GapFigures.canDraw(seen.ray())) {
                    figures.ray(seen.ray(), seen.outcome() == JumpOutcome.FLOOR);
                }
            }
        }
    }

    private void goal() {
        Box cell = GapsSettings.goal(setup);
        Vec top = cell.corner().plus(10, -14);
        double wave = 2 * Angles.sin(4.0 * state.tick());
        sketch.polygon(List.of(top, top.plus(24, 10 + wave), top.plus(0, 20)), Style.solid(Role.GOOD));
        sketch.rect(new Box(top.x() - 3, top.y() - 2, 3, cell.bottom() - top.y() + 2), Style.solid(Role.INK));
        state.finish()
                .filter(finish -> state.tick() - finish.tick() < CHEER_TICKS)
                .ifPresent(finish -> cheer(top, finish));
    }

    private void cheer(Vec at, GapsState.Finish finish) {
        int age = state.tick() - finish.tick();
        sketch.label(at, new Vec(30, -10), Text.of("gaps.label.goal", finish.seconds()), Role.GOOD);
        for (int i = 0; i < CONFETTI; i++) {
            Parabola path = new Parabola(at, Vec.polar(-100 + 4.5 * i, 110 + 35 * (i % 4)), 160);
            Style paint =
                    Style.tint(ActorKind.ALL.get(i % ActorKind.ALL.size()).role(), 1 - age / (double) CHEER_TICKS);
            sketch.rect(Box.around(path.at(age * Game.TICK_SECONDS), 6, 6), paint);
        }
    }
}
