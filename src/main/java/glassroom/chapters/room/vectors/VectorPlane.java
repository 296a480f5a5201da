package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Label;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setting;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What the four drawings share: the paper, the arrows with their knobs, and the card of sums. */
final class VectorPlane {
    private static final double SHORTEST_NAMED_PX = 40;

    final Sketch sketch = new Sketch();
    final GraphPaper paper;

    private final Moment<VectorsInput, VectorsOutput> moment;
    private final double progress;
    private final List<Card.Row> sums = new ArrayList<>();

    VectorPlane(Moment<VectorsInput, VectorsOutput> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        paper = GraphPaper.of(moment.setup());
        paper.draw(sketch);
    }

    /** Whether what one of these steps finds is drawn yet. With no steps, all of the output is. */
    boolean shows(Label... labels) {
        return moment.steps().isEmpty() || moment.reached(labels);
    }

    /** How far a step's change has got: 0 before it, and 1 after. */
    double share(Label... labels) {
        if (moment.isAt(labels)) {
            return progress;
        }
        return shows(labels) ? 1 : 0;
    }

    /** Highlights a line at a step. The finished figure has no highlight. */
    void glow(Label label, Vec from, Vec to) {
        if (moment.isAt(label) && !moment.isLast()) {
            Marks.glow(sketch, List.of(from, to));
        }
    }

    void arrow(Setting<Vec> setting, Vec tip, Role role) {
        Marks.arrowToKnob(sketch, Vec.ZERO, tip, Style.line(role).width(3));
        sketch.label(tip, Marks.toward(tip), Text.formula("{0} = {1}", setting.name(), SumFormat.of(tip)), role);
        sketch.add(Handle.knob(setting.name(), setting.title(), tip, role, paper.pitch()));
    }

    /** The right triangle under a slanted line, with its two legs measured. */
    void legs(Vec from, Vec to, Role role) {
        Vec corner = new Vec(to.x(), from.y());
        Vec offset = to.minus(from);
        if (offset.x() == 0 || offset.y() == 0) {
            return;
        }
        sketch.polygon(List.of(from, corner, to), Style.tint(role, 0.12));
        sketch.polyline(List.of(from, corner, to), Style.line(role).width(1.5).dashed());
        Marks.rightAngle(sketch, from, corner, to);
        measure(from, corner, new Vec(0, -offset.y()), Text.formula("x = {0}", SumFormat.of(offset.x())), role);
        measure(corner, to, new Vec(offset.x(), 0), Text.formula("y = {0}", SumFormat.of(offset.y())), role);
    }

    /** Names a line, unless it is so short on screen that the name would only be in the way. */
    void measure(Vec from, Vec to, Vec side, Text name, Role role) {
        sketch.detail((named, sight) -> {
            if (from.distanceTo(to) * sight.scale() >= SHORTEST_NAMED_PX) {
                named.label(from.toward(to, 0.55), Marks.toward(side), name, role);
            }
        });
    }

    /** A row of the card, whose sum shows once its step has run. */
    void sum(String name, Role role, Text sum, Label... labels) {
        boolean done = moment.reached(labels);
        row(Card.Row.of(done ? role : Role.MUTED, Text.of("vectors.row." + name), done ? sum : Text.formula("?"))
                .lit(moment.isAt(labels)));
    }

    void row(Card.Row row) {
        sums.add(row);
    }

    Panel panel() {
        return sketch.panel(paper.view());
    }

    Picture picture(Panel... panels) {
        Card card = panels.length == 1 ? Card.belowOrRight(sums.size(), sums) : Card.below(sums.size(), sums);
        Picture picture = moment.steps().isEmpty()
                ? Picture.of(panels)
                : Picture.of(panels).with(card);
        VectorsSettings.Source source = moment.setup().get(VectorsSettings.SOURCE);
        if (source == VectorsSettings.Source.FREE) {
            return picture;
        }
        String key = "vectors.key." + Names.of(source);
        picture = picture.key(Style.line(Role.PRIMARY), Text.of(key + ".a"));
        return VectorIdea.of(moment) == VectorIdea.LENGTH
                ? picture
                : picture.key(Style.line(Role.SECONDARY), Text.of(key + ".b"));
    }
}
