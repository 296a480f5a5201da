package glassroom.chapters.bullets;

import static glassroom.chapters.bullets.BulletsSettings.FIELD;

import glassroom.algo.bullets.Beam;
import glassroom.algo.bullets.Disc;
import glassroom.lesson.Lesson;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The field, and all that flies in it. */
final class BulletsPicture {
    private static final Lesson GAME = BulletsGame.GAME;
    private static final List<Vec> HULL = List.of(new Vec(0, -17), new Vec(13, 12), new Vec(0, 7), new Vec(-13, 12));
    private static final int BLAST_TICKS = 24;
    private static final int FLASH_TICKS = 4;

    /** A bullet that moves farther than this in a tick is drawn with a streak, so that the eye can follow it. */
    private static final double STREAK_PX = 12;

    private static final int MOST_STREAKED = 8;

    /** A larger hit circle would hide the hull, so it is only outlined. */
    private static final double LARGEST_FILLED_PX = 6;

    private final Sketch sketch = new Sketch();
    private final BulletsState state;
    private final Setup setup;
    private final Emitter emitter;
    private final int clock;

    BulletsPicture(BulletsState state, Setup setup) {
        this.state = state;
        this.setup = setup;
        emitter = state.emitter();
        clock = state.clock();
    }

    Picture draw() {
        sketch.rect(FIELD, Style.solid(Role.FLOOR));
        emitter.lasers().forEach(this::laser);
        state.ship().shots().forEach(shot -> sketch.rect(Box.around(shot, 3, 12), Style.solid(Role.COOL)));
        streaks();
        bullets();
        emitter();
        ship();
        marks();
        new Hud(sketch, state, setup).draw();
        return Picture.of(sketch.panel(Hud.VIEW));
    }

    private void laser(Laser laser) {
        Beam beam = laser.beam(clock);
        Box core = Box.around(Vec.ZERO, beam.length(), beam.width() * (0.3 + 0.08 * Angles.sin(40.0 * clock)));
        if (laser.burns(clock)) {
            sketch.polygon(Figures.corners(beam, beam.box()), Style.solid(Role.BAD));
            sketch.polygon(Figures.corners(beam, core), Style.solid(Role.FOCUS));
        } else {
            double due = (clock - laser.born()) / (double) Laser.WARNING_TICKS;
            Vec half = new Vec(beam.length() / 2, 0);
            Style warning = Style.line(Role.BAD)
                    .width(1 + 2 * due)
                    .faded(0.4 + 0.6 * due)
                    .dashed();
            sketch.line(beam.toWorld(half.times(-1)), beam.toWorld(half), warning);
        }
    }

    private void streaks() {
        if (!state.isSandbox() && Patterns.isSighting(clock, setup)) {
            sketch.line(
                    emitter.at(),
                    state.ship().at(),
                    Style.line(Role.BAD).width(1).dashed());
        }
        for (Volley volley : emitter.volleys()) {
            Volley.Order order = volley.order();
            if (order.fan().speed() > STREAK_PX && volley.size() <= MOST_STREAKED) {
                Style streak = Style.band(order.kind().role(), 2 * order.kind().radius())
                        .faded(0.3);
                volley.visit(
                        clock,
                        (index, x, y) ->
                                sketch.line(volley.disc(index, clock - 1).centre(), new Vec(x, y), streak));
            }
        }
    }

    private void bullets() {
        List<Shape.Discs.Kind> kinds = emitter.volleys().stream()
                .map(volley -> volley.order().kind())
                .distinct()
                .toList();
        sketch.add(new Shape.Discs(kinds, sink -> {
            for (Volley volley : emitter.volleys()) {
                int kind = kinds.indexOf(volley.order().kind());
                volley.visit(clock, (index, x, y) -> sink.disc(x, y, kind));
            }
        }));
    }

    private void emitter() {
        Vec at = emitter.at();
        if (state.outcome() == BulletsState.Outcome.WON) {
            burst(at, Emitter.RADIUS, Role.SECONDARY);
            return;
        }
        boolean flash = clock - emitter.hurtAt() < FLASH_TICKS;
        sketch.polygon(
                IntStream.range(0, 16)
                        .mapToObj(i ->
                                at.plus(Vec.polar(22.5 * i + clock, Emitter.RADIUS * (i % 2 == 0 ? 1.15 : 0.85))))
                        .toList(),
                Style.solid(Role.WALL));
        sketch.circle(at, 14, Style.solid(flash ? Role.FOCUS : Role.PAPER));
        sketch.circle(at.plus(state.ship().at().minus(at).limited(6)), 7, Style.solid(Role.BAD));
    }

    private void ship() {
        Ship ship = state.ship();
        boolean blinks = state.score().isShielded(clock) && clock / 6 % 2 == 0;
        double opacity = blinks || ship.slow() ? 0.45 : 1;
        double bank = 3 * ship.move().x();
        List<Vec> flame = List.of(new Vec(-4, 8), new Vec(0, 17 + clock / 3 % 3 * 2), new Vec(4, 8));
        sketch.polygon(onShip(flame, bank), Style.tint(Role.COOL, opacity));
        sketch.polygon(onShip(HULL, bank), Style.tint(Role.PRIMARY, opacity));
        if (state.waiting() || (state.score().isShielded(clock) && !state.isOver())) {
            sketch.circle(ship.at(), Ship.GRAZE_RADIUS, Style.tint(Role.COOL, 0.25));
        }
        boolean grazing = clock - state.score().grazedAt() < 2 * FLASH_TICKS;
        if (grazing || ship.slow() || setup.get(BulletsSettings.SHOW_GRAZE)) {
            sketch.circle(ship.at(), Ship.GRAZE_RADIUS, Style.line(Role.COOL).width(grazing ? 2.5 : 1));
        }
        double radius = ship.disc(setup).radius();
        Style core = radius <= LARGEST_FILLED_PX ? Style.solid(Role.PAPER).outlined(Role.INK) : Style.line(Role.INK);
        sketch.circle(ship.at(), radius, core.width(1.5));
        if (!state.isOver()) {
            sketch.add(Handle.body("ship", GAME.text("handle.ship"), Figures.around(ship.at(), 12), 4));
        }
    }

    private List<Vec> onShip(List<Vec> points, double bank) {
        return points.stream()
                .map(point -> state.ship().at().plus(point.rotated(bank)))
                .toList();
    }

    /** Points out the bullet that hit, the one that the diagram follows, and the one under the pointer. */
    private void marks() {
        Score.Strike strike = state.score().strike();
        if (strike != null && clock - strike.clock() < BLAST_TICKS) {
            int age = clock - strike.clock();
            // It starts well clear of the ship, so that a rewind shows what touched and what did not.
            burst(state.ship().at(), state.ship().disc(setup).radius() + 16 + 2 * age, Role.BAD);
            if (age == 0 && strike.bullet() != null) {
                ring(sketch, strike.bullet(), Role.BAD);
            }
        }
        if (setup.get(BulletsSettings.SHOW_NEAREST)) {
            emitter.nearestBullet(state.ship().at(), clock)
                    .map(bullet -> bullet.disc(clock))
                    .ifPresent(disc -> {
                        sketch.line(
                                state.ship().at(),
                                disc.centre(),
                                Style.line(Role.INK).width(1).dashed());
                        ring(sketch, disc, Role.INK);
                    });
        }
        sketch.detail((hover, sight) -> Optional.ofNullable(sight.pointer())
                .filter(FIELD::contains)
                .flatMap(pointer -> CallLookup.bulletAt(pointer, state))
                .ifPresent(bullet -> ring(hover, bullet.disc(clock), Role.INK)));
    }

    private static void ring(Sketch on, Disc disc, Role role) {
        on.circle(disc.centre(), disc.radius() + 4, Style.line(role));
    }

    private void burst(Vec at, double radius, Role role) {
        for (int heading = 15; heading < 360; heading += 30) {
            sketch.line(
                    at.plus(Vec.polar(heading, radius)),
                    at.plus(Vec.polar(heading, radius + 10)),
                    Style.line(role).width(2.5));
        }
    }
}
