package glassroom.chapters.gaps.slide;

import static glassroom.chapters.gaps.slide.SlidePixels.px;

import glassroom.algo.gaps.BoxSlide;
import glassroom.algo.gaps.BoxSlide.Label;
import glassroom.algo.gaps.SlideResult;
import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.Moment;
import glassroom.lesson.check.Differences;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A move against the tiles: the area that it sweeps, each contact, and what is left to slide. */
final class SlideDiagram {
    private static final Style AREA =
            Style.tint(Role.COOL, 0.22).outlined(Role.COOL).width(1);

    /** A move of less than this many pixels is too short to measure in the picture. */
    private static final double LEAST_PX = 4;

    private final Moment<SlideInput, SlideResult> moment;
    private final double progress;
    private final SlideInput input;
    private final List<SlideLeg> legs;
    private final SlideScene scene;
    private final Sketch sketch;

    SlideDiagram(Moment<SlideInput, SlideResult> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
        legs = SlideLeg.of(input.at(), moment.past());
        scene = new SlideScene(moment.setup(), input);
        sketch = scene.sketch();
    }

    Picture draw() {
        if (moment.isAt(Label.SWEEP)) {
            sweep(moment.step().values());
        }
        List<Vec> path = path();
        Vec centre = path.get(path.size() - 1);
        scene.trace(input.at());
        scene.body(centre);
        scene.move();
        if (path.size() > 1 && !moment.steps().isEmpty()) {
            scene.path(path);
        }
        if (moment.isAt(Label.CONTACT, Label.STOP)) {
            contact(legs.get(legs.size() - 1));
        } else if (moment.isAt(Label.SLIDE, Label.SWEEP) && !legs.isEmpty()) {
            rest(centre, moment.step().values().get("move", Vec.class));
        } else if (moment.isLast() && scene.view().contains(centre)) {
            Text end = Text.of("slide.label.end", px(moment.output().position()));
            Vec side = new Vec(
                    0,
                    (input.move().y() > 0 && !moment.output().stoppedY() ? 1 : -1)
                            * input.size().y()
                            / 2);
            sketch.label(centre, side, end, Role.RESULT);
        }
        Optional<SlideResult> ghost = moment.ghost()
                .filter(right ->
                        !Differences.near(right.position(), moment.output().position()));
        if (moment.isLast()) {
            ghost.ifPresent(right -> sketch.rect(input.boxAt(right.position()), Style.GHOST));
        }
        sketch.add(Handle.body(
                SlideHandles.BODY, moment.setup().get(SlideSettings.ACTOR).title(), input.box(), 2));
        // Once the body has left its outline, only a knob shows that the start can be dragged.
        sketch.add(Handle.knob(SlideHandles.START, Text.of("slide.handle.start"), input.at(), Role.INK, 2));
        sketch.add(Handle.knob(SlideHandles.TIP, Text.of("slide.handle.move"), scene.tip(), Role.INK, 2));

        Picture picture = Picture.of(scene.panel()).with(Card.below(3, rows()));
        int magnify = moment.setup().get(SlideSettings.MAGNIFY);
        if (magnify > 1) {
            picture = picture.key(Style.line(Role.INK), Text.of("slide.key.magnified", magnify));
        }
        return ghost.isPresent()
                ? picture.key(
                        Style.GHOST, Text.of("slide.key.ghost", moment.steps().isEmpty()), sight -> moment.isLast())
                : picture;
    }

    /** The places that the centre has reached. The last is where the body stands now. */
    private List<Vec> path() {
        List<Vec> path = new ArrayList<>(List.of(input.at()));
        legs.stream()
                .limit(moment.isAt(Label.CONTACT) ? legs.size() - 1 : legs.size())
                .forEach(leg -> path.add(leg.to()));
        if (moment.isLast()) {
            path.add(moment.output().position());
        }
        if (moment.isAt(Label.STOP, Label.CLEAR, Label.END)) {
            int last = path.size() - 1;
            path.set(last, path.get(last - 1).toward(path.get(last), progress));
        }
        return path;
    }

    private void sweep(Values values) {
        Box area = Box.holding(values.get("from", Vec.class), values.get("to", Vec.class));
        sketch.rect(area, AREA);
        sketch.detail((near, sight) -> {
            if (sight.leastType() < TileLevel.TILE_PX && area.overlaps(sight.visible())) {
                BoxSlide.tilesIn(input.level(), area.within(sight.visible()))
                        .forEach(tile -> near.rect(tile, Style.FOCUS.faded(progress)));
            }
        });

        sketch.label(new Vec(area.centre().x(), area.y()), Sketch.ABOVE, Text.of("slide.label.area"), Role.INK);
    }

    private void contact(SlideLeg leg) {
        if (moment.isAt(Label.CONTACT)) {
            scene.trace(leg.to());
            if (leg.gap() >= LEAST_PX) {
                scene.gap(leg);
            }
        }
        List<Vec> side = leg.side(input.boxAt(leg.to()));
        Marks.segment(sketch, side.get(0), side.get(1), Style.line(Role.INK).width(2.5), true);
        Text text = moment.isAt(Label.STOP)
                ? Text.of("slide.label.stops", leg.sideways())
                : Text.of("slide.label.time", leg.time());
        sketch.label(side.get(0).toward(side.get(1), 0.5), Marks.toward(leg.toward()), text, Role.SECONDARY);
    }

    private void rest(Vec centre, Vec move) {
        if (!move.isZero()) {
            Vec tip = scene.drawn(centre.plus(move.times(moment.isAt(Label.SLIDE) ? progress : 1)));
            sketch.line(scene.drawn(centre), tip, Style.line(Role.PAPER).width(6));
            sketch.arrow(scene.drawn(centre), tip, Style.line(Role.RESULT).width(3.5));
            if (moment.isAt(Label.SLIDE)) {
                sketch.label(tip, Marks.toward(move), Text.of("slide.label.rest", px(move.length())), Role.RESULT);
            }
        }
    }

    /** The sums so far. What is left after a second contact is always nothing, so it has no row. */
    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        if (legs.isEmpty() && !moment.isLast()) {
            rows.add(Row.of(Role.MUTED, Text.of("slide.row.rule")));
        }
        for (SlideLeg leg : legs) {
            boolean isLatest = leg.equals(legs.get(legs.size() - 1));
            rows.add(Row.of(Role.INK, Text.of("slide.row.contact", leg.surface(), leg.timeSum()))
                    .lit(isLatest && moment.isAt(Label.CONTACT)));
            if (rows.size() == 1 && moment.reached(Label.SLIDE) && leg.along() > 0) {
                Text rest = moment.setup().isOn(SlideSettings.STOP_DEAD) ? Text.plain(0) : leg.restSum();
                rows.add(Row.of(Role.INK, Text.of("slide.row.rest", leg.sideways(), rest))
                        .lit(isLatest && moment.isAt(Label.SLIDE)));
            }
        }
        if (moment.isLast()) {
            rows.add(Row.of(Role.RESULT, Text.of("slide.row.end", SlideTopic.ending(input, moment.output()))));
        }
        return rows;
    }
}
