package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.GapJump.Label;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** One tick of the gap jump: the body with its ray, and at the end the jump measured against the gap. */
final class GapDiagram {
    private static final Box SCENE = new Box(0, 0, 0.6, 0.85);
    private static final Box TIMERS = new Box(0, 0.85, 0.6, 0.15);
    private static final Box CHAIN = new Box(0.615, 0, 0.385, 1);
    private static final Style MEASURE = Style.line(Role.RESULT).width(1.5).dashed();

    private final Moment<GapInput, JumpDecision> moment;
    private final double progress;
    private final Setup setup;
    private final GapInput input;
    private final GapReport report;
    private final Body body;
    private final TileLevel level;
    private final Sketch sketch = new Sketch();
    private final GapFigures figures = new GapFigures(sketch);

    GapDiagram(Moment<GapInput, JumpDecision> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        setup = moment.setup();
        input = moment.input();
        report = GapReport.of(moment);
        body = input.body();
        level = input.level();
    }

    Picture draw() {
        sketch.detail((sky, sight) -> sky.rect(sight.visible(), Style.solid(Role.FLOOR)));
        figures.level(level);
        level.platforms().forEach(platform -> figures.actor(ActorKind.PLATFORM, platform, 0, 0));
        body();
        if (moment.isLast()) {
            forecast(report.forecast());
        } else if (moment.reached(Label.GAP)) {
            FloorGap.ahead(body, level).ifPresent(this::gap);
        }
        report.ray().ifPresent(this::ray);
        Box view = view();
        Panel scene = sketch.panel(view)
                .zoomableOver(level.tiles().bounds(TileLevel.TILE_PX).union(view));
        Picture picture = Picture.of(
                scene.framed(SCENE),
                new TimerBars(moment, progress).panel().framed(TIMERS),
                ChecklistPanel.panel(new GapChecklist(moment)).framed(CHAIN));
        return moment.ghost().isPresent() ? picture.key(Style.GHOST, Text.of("gap.key.ghost")) : picture;
    }

    /** The view is centred on the camera, and is large enough for the jump. */
    private Box view() {
        Parabola jump = input.jump();
        boolean bounded = Double.isFinite(jump.airtime());
        double width = bounded ? Numbers.clamp(1.25 * jump.reach() + 122, 176, 640) : 224;
        double above = bounded ? Numbers.clamp(jump.apex() + 28, 84, 400) : 112;
        Vec camera = GapSettings.camera(setup);
        return new Box(camera.x() - width / 2, camera.y() - above, width, above + 92);
    }

    private void body() {
        Box box = body.box();
        if (moment.isAt(Label.GROUNDED, Label.AIRBORNE)) {
            sketch.rect(new Box(box.x() - 4, box.bottom() - 5, box.width() + 8, 10), 3, Style.FOCUS);
        }
        ActorKind kind = input.kind();
        figures.actor(kind, box, body.facing(), 0);
        sketch.add(Handle.body(GapHandles.BODY, kind.title(), box, 2));
        if (!setup.get(GapSettings.ATTACHED)) {
            sketch.label(
                    box.centre(),
                    new Vec(-body.facing() * box.width() / 2, 0),
                    Text.of("gap.label.imagined"),
                    Role.BAD);
        }
        if (moment.isAt(Label.HEADING)) {
            double way = input.direction();
            Vec tail = new Vec(box.centre().x(), box.y() - 8);
            sketch.arrow(
                    tail,
                    tail.plus(30 * way * progress, 0),
                    Style.line(Role.INK).width(3));
            sketch.label(tail, Sketch.ABOVE, Text.of("gap.value.direction", way > 0), Role.INK);
        }
    }

    /** Dashed until it is cast, and coloured once it has an answer. */
    private void ray(FloorRay ray) {
        moment.ghost()
                .flatMap(right -> GapDecider.REFERENCE.ray(input, right))
                .filter(right -> !right.equals(ray))
                .ifPresent(right -> sketch.line(right.from(), right.to(), Style.GHOST));
        boolean answered = moment.isLast() ? moment.output().ray() != null : moment.reached(Label.GAP);
        if (answered) {
            figures.ray(ray, !report.sawGap(), 5);
        } else if (moment.isAt(Label.AIM)) {
            sketch.rect(Box.holding(ray.from(), ray.to()).grown(4), 4, Style.FOCUS);
            sketch.line(
                    ray.from(),
                    ray.from().toward(ray.to(), progress),
                    Style.line(Role.INK).width(2.5));
            Vec outward =
                    new Vec(Math.copySign(6, ray.from().x() - body.position().x()), 0);
            sketch.label(ray.from(), outward, Text.formula("{0:0}", ray.from()), Role.INK);
            sketch.label(ray.to(), outward, Text.formula("{0:0}", ray.to()), Role.INK);
        } else {
            sketch.line(ray.from(), ray.to(), Style.line(Role.INK).width(1.5).dashed());
        }
        sketch.add(Handle.knob(GapHandles.RAY_START, Text.of("gap.handle.start"), ray.from(), Role.INK, 1));
        if (!setup.isOn(GapSettings.SHORT_RAY)) {
            sketch.add(Handle.knob(GapHandles.RAY_END, Text.of("gap.handle.end"), ray.to(), Role.INK, 1));
        }
    }

    private void forecast(Forecast forecast) {
        moment.ghost()
                .map(right -> Forecast.of(input, right, GapDecider.REFERENCE))
                .filter(right -> !right.equals(forecast))
                .ifPresent(right -> figures.course(right, 1, Style.GHOST));
        figures.course(forecast, progress, Style.line(Role.RESULT).width(2.5));
        figures.verdict(forecast, forecast.flight().isPresent() ? new Vec(0, 6) : new Vec(0, -20));
        forecast.atTimeout().ifPresent(box -> {
            outline(box, Role.BAD);
            Text timer = Text.of("gap.label.waking", forecast.ending() == ForecastEnding.LATE);
            sketch.label(box.centre(), new Vec(0, box.height() / 2), timer, Role.BAD);
        });
        forecast.flight().ifPresent(flight -> {
            outline(flight.end(), forecast.ending().role());
            flight.gap().ifPresent(gap -> {
                gap(gap);
                margin(flight, gap);
            });
            if (flight.launch().fallSpeed() == input.tuning().jumpSpeed()
                    && flight.seconds() > flight.path().airtime() / 2) {
                measure(flight.path());
            }
        });
    }

    private void outline(Box box, Role role) {
        sketch.rect(
                box,
                3,
                Style.tint(role, 0.12).outlined(role).width(1.5).dashed().faded(progress));
    }

    private void margin(Flight flight, FloorGap gap) {
        if (flight.isMeasured()) {
            Vec foot = flight.path().at(flight.seconds());
            sketch.line(gap.far(), foot, Style.line(flight.ending().role()).width(5));
        }
    }

    private void measure(Parabola path) {
        Vec top = path.at(path.airtime() / 2);
        Vec end = path.at(path.airtime());
        sketch.line(top, new Vec(top.x(), path.start().y()), MEASURE);
        sketch.label(top, new Vec(-12 * body.facing(), 0), Text.of("gap.label.apex", path.apex()), Role.RESULT);
        double y = top.y() - 16;
        span(path.start().x(), end.x(), y, Role.RESULT);
        sketch.label(new Vec(top.x(), y - 3), Sketch.ABOVE, Text.of("gap.label.reach", path.reach()), Role.RESULT);
    }

    private void gap(FloorGap gap) {
        double y = Math.max(gap.near().y(), gap.far().y()) + 48;
        span(gap.near().x(), gap.far().x(), y, Role.INK);
        Vec middle = new Vec(gap.near().toward(gap.far(), 0.5).x(), y + 4);
        sketch.label(middle, Sketch.BELOW, Text.of("gap.label.gap", gap.width()), Role.INK);
    }

    private void span(double from, double to, double y, Role role) {
        Vec middle = new Vec((from + to) / 2, y);
        sketch.arrow(middle, new Vec(from, y), Style.line(role).width(1.5));
        sketch.arrow(middle, new Vec(to, y), Style.line(role).width(1.5));
    }
}
