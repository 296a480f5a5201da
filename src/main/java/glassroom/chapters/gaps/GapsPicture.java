package glassroom.chapters.gaps;

import static glassroom.algo.gaps.Level.TILE_PX;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Parabola;
import glassroom.algo.gaps.Ray;
import glassroom.algo.gaps.Tuning;
import glassroom.chapters.gaps.gap.Figures;
import glassroom.chapters.gaps.gap.Forecast;
import glassroom.chapters.gaps.gap.Kind;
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
final class GapsPicture {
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
    private final Box bounds;
    private final Sketch sketch = new Sketch();
    private final Figures figures = new Figures(sketch);

    GapsPicture(GapsState state, Setup setup) {
        this.state = state;
        this.setup = setup;
        bounds = GapsSettings.bounds(setup);
    }

    Picture draw() {
        figures.level(GapsSettings.tiles(setup));
        goal();
        if (setup.get(Game.GHOSTS)
                && setup.get(GapsSettings.SHOW_FORECAST)
                && state.selected().latest().wasMade()) {
            forecast(state.selected());
        }
        Stream.of(Kind.PLATFORM, Kind.WALKER, Kind.PLAYER).map(state::actor).forEach(this::actor);
        Box view = Box.around(
                state.actor(Kind.PLAYER).body().position(),
                Math.min(bounds.width(), MOST_SHOWN_PX.x()),
                Math.min(bounds.height(), MOST_SHOWN_PX.y()));
        Panel scene = sketch.panel(view.keptIn(bounds)).zoomableOver(bounds);
        return Picture.of(
                scene.framed(SCENE), new ActorTree(state, setup).panel().framed(TREE));
    }

    /** In the air it is still the take-off's forecast that shows, for the actor to bear out, unless it steers. */
    private void forecast(Actor actor) {
        Body body = actor.body();
        boolean onCourse =
                actor.deciding().body().velocity().x() == body.velocity().x();
        if (body.direction() != 0) {
            Check check = !body.onFloor() && onCourse ? actor.deciding() : actor.latest();
            Forecast forecast = Forecast.of(check.inputs());
            figures.course(forecast, 1, Style.line(Role.RESULT));
            figures.verdict(forecast, new Vec(0, 30));
        }
    }

    private void actor(Actor actor) {
        Body body = actor.body();
        Kind kind = actor.kind();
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
        Outfit outfit = GapsSettings.of(kind);
        if (setup.get(outfit.debugDraw())) {
            rays(kind, body, outfit);
        }
    }

    /** An edge turn feels both ways, and a gap jump only ahead. */
    private void rays(Kind kind, Body body, Outfit outfit) {
        Tuning tuning = GapsSettings.tuning(kind, setup);
        int ahead = setup.get(outfit.gapJump()) ? tuning.source().applyAsInt(body) : 0;
        for (int side = -1; side <= 1; side += 2) {
            if (side == ahead || setup.get(outfit.rig().edgeTurn)) {
                Ray ray = tuning.feeler().ray(body, side, setup.silentProbe());
                figures.ray(
                        ray,
                        state.levelFor(kind, setup).hits(ray, tuning.feeler().mask()),
                        3);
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
            Style paint = Style.tint(Kind.ALL.get(i % Kind.ALL.size()).role(), 1 - age / (double) CHEER_TICKS);
            sketch.rect(Box.around(path.at(age * Game.TICK_SECONDS), 6, 6), paint);
        }
    }
}
