package glassroom.chapters.gaps.slide;

import static glassroom.chapters.gaps.slide.SlidePixels.px;

import glassroom.algo.gaps.BoxSlide;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.GapFigures;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** A body in its level, and the marks that the diagram and the questions put on it. */
final class SlideScene {
    private final Setup setup;
    private final SlideInput input;
    private final ActorKind kind;
    private final Sketch sketch = new Sketch();
    private final GapFigures figures = new GapFigures(sketch);

    SlideScene(Setup setup, SlideInput input) {
        this.setup = setup;
        this.input = input;
        kind = setup.get(SlideSettings.ACTOR);
        sketch.detail((sky, sight) -> sky.rect(sight.visible(), Style.solid(Role.FLOOR)));
        figures.level(input.level(), 0.4);
        sketch.detail((seams, sight) -> {
            if (sight.leastType() < TileLevel.TILE_PX) {
                BoxSlide.tilesIn(input.level(), sight.visible())
                        .forEach(tile -> seams.rect(tile, Style.line(Role.FLOOR).width(1)));
            }
        });
        input.level().platforms().forEach(platform -> figures.actor(ActorKind.PLATFORM, platform, 0, 0));
    }

    Sketch sketch() {
        return sketch;
    }

    /** It holds the start and the end that the move asks for, whatever comes of it. */
    Box view() {
        return SlideSettings.stage(setup)
                .union(input.box())
                .union(input.boxAt(input.at().plus(input.move())))
                .union(Box.holding(tip()));
    }

    Panel panel() {
        Box view = view().grown(4);
        return sketch.panel(view)
                .zoomableOver(input.level().tiles().bounds(TileLevel.TILE_PX).union(view));
    }

    /** Where an arrow from the start to a point ends, which is farther off if arrows are magnified. */
    Vec drawn(Vec point) {
        return input.at().toward(point, setup.get(SlideSettings.MAGNIFY));
    }

    Vec tip() {
        return drawn(input.at().plus(input.move()));
    }

    /** The box that collides, with its actor inside if it has the actor's shape. */
    void body(Vec centre) {
        Box box = input.boxAt(centre);
        sketch.rect(box, Style.tint(kind.role(), 0.25).outlined(kind.role()).width(1.5));
        if (input.size().cross(kind.size()) == 0) {
            figures.actor(kind, box, (int) Math.signum(input.move().x()), 0);
        }
        sketch.keepClear(box);
    }

    /** Where the body was, or will be. */
    void trace(Vec centre) {
        sketch.rect(
                input.boxAt(centre),
                Style.tint(kind.role(), 0.12).outlined(kind.role()).width(1));
    }

    /** The whole move, as it was asked for. */
    void move() {
        Text label = Text.of("slide.label.move", px(input.move()));
        Marks.arrowToKnob(sketch, input.at(), tip(), Style.line(Role.INK).width(2));
        sketch.dot(input.at(), 3, Style.solid(Role.INK));
        sketch.label(tip(), input.move().y() < 0 ? Sketch.ABOVE : Sketch.BELOW, label, Role.INK);
    }

    /** The way that the centre has gone. */
    void path(List<Vec> points) {
        List<Vec> drawn = points.stream().map(this::drawn).toList();
        sketch.polyline(drawn, Style.line(Role.PAPER).width(6));
        sketch.polyline(drawn, Style.line(Role.RESULT).width(3.5));
        sketch.dot(drawn.get(drawn.size() - 1), 4, Style.solid(Role.RESULT).outlined(Role.PAPER));
    }

    /** Measures from the body's side to the surface that it will meet, along the edge that the move leaves clear. */
    void gap(SlideLeg leg) {
        boolean onward = (leg.sideways() ? leg.move().y() : leg.move().x()) >= 0;
        Vec from = leg.side(input.boxAt(leg.from())).get(onward ? 0 : 1);
        Vec to = from.plus(leg.toward().times(leg.gap()));
        Style pen = Style.line(Role.SECONDARY).width(2);
        sketch.arrow(from.toward(to, 0.5), from, pen);
        sketch.arrow(from.toward(to, 0.5), to, pen);
        Marks.measure(sketch, from, to, leg.from(), Text.of("slide.label.gap", px(leg.gap())), Role.SECONDARY);
    }
}
