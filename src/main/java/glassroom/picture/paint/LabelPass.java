package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Surface.Pen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Places every label of a picture in screen space. A plate never overlaps another or leaves its panel. Among the places
 * that obey this, it takes the one that is nearest to its wish and hides the least; with no such place it is left out.
 */
final class LabelPass {
    private static final double[] TURNS = {0, 45, -45, 90, -90, 135, -135, 180};
    private static final double[] GAPS_EM = {0.6, 1.6, 3, 5, 8, 12};
    private static final double COST_PER_DEGREE = 1 / 90.0;
    private static final double COST_PER_EM = 1.2;
    private static final double COST_OF_HIDING_A_THING = 5;
    private static final double COST_OF_HIDING_A_LINE = 2.2;
    private static final double LEADER_FROM_EM = 1.5;

    private record Wish(Shape.Label label, Vec at, double clearance, Box limits) {}

    private final Surface surface;
    private final RenderOptions look;
    private final TextPainter texts;
    private final List<Wish> wishes = new ArrayList<>();
    private final List<Box> things = new ArrayList<>();
    private final List<List<Vec>> lines = new ArrayList<>();
    private final List<Box> plates = new ArrayList<>();

    LabelPass(Surface surface, RenderOptions look, TextPainter texts) {
        this.texts = texts;
        this.surface = surface;
        this.look = look;
    }

    void add(Shape.Label label, Viewport viewport) {
        Vec at = viewport.toScreen(label.at());
        if (viewport.screen().grown(look.em()).contains(at)) {
            wishes.add(new Wish(label, at, label.side().clearance() * viewport.scale(), viewport.screen()));
        }
    }

    void avoid(Box thing) {
        things.add(thing);
    }

    void avoid(List<Vec> line) {
        lines.add(line);
    }

    /** Paints the labels and returns their plates. */
    List<Box> paint() {
        Surface.Type type = new Surface.Type(look.em(), false);
        List<Runnable> overLeaders = new ArrayList<>();
        for (Wish wish : wishes) {
            String text = look.language().say(wish.label().text());
            double padding = Numbers.rint(0.4 * look.em());
            Box plate =
                    place(wish, Math.ceil(surface.widthOf(text, type)) + 2 * padding, Numbers.rint(1.5 * look.em()));
            if (plate != null) {
                plates.add(plate);
                int ink = look.theme().ink(wish.label().role());
                leader(wish, plate, ink);
                overLeaders.add(() -> {
                    surface.rect(
                            plate,
                            look.px(4),
                            Pen.filling(RenderOptions.faded(look.theme().fill(Role.PAPER), 0.92)));
                    texts.write(text, new Vec(plate.x() + padding, plate.centre().y()), type, wish.label().role());
                });
            }
        }
        overLeaders.forEach(Runnable::run);
        return plates;
    }

    private void leader(Wish wish, Box plate, int ink) {
        Vec end = plate.nearest(wish.at());
        if (end.distanceTo(wish.at()) > wish.clearance() + LEADER_FROM_EM * look.em()) {
            Vec start = wish.at().plus(end.minus(wish.at()).limited(wish.clearance()));
            surface.polyline(List.of(start, end), false, Pen.stroking(RenderOptions.faded(ink, 0.6), 1));
        }
    }

    private @Nullable Box place(Wish wish, double width, double height) {
        if (width > wish.limits().width() || height > wish.limits().height()) {
            return null;
        }
        Box best = null;
        double least = Double.POSITIVE_INFINITY;
        for (double gap : GAPS_EM) {
            for (double turn : TURNS) {
                double detour = gap * COST_PER_EM + Math.abs(turn) * COST_PER_DEGREE;
                if (detour >= least) {
                    continue;
                }
                Box plate = beside(wish, turn, gap, width, height);
                double cost = detour + hiding(plate, wish);
                if (cost < least) {
                    least = cost;
                    best = plate;
                }
            }
        }
        return best;
    }

    private Box beside(Wish wish, double turn, double gapEm, double width, double height) {
        Vec way = Vec.polar(wish.label().side().heading() + turn, 1);
        Vec edge = wish.at().plus(way.times(wish.clearance() + gapEm * look.em()));
        double outward = Math.max(Math.abs(way.x()), Math.abs(way.y()));
        Vec corner = edge.plus((way.x() / outward - 1) * width / 2, (way.y() / outward - 1) * height / 2)
                .snapped(1);
        return new Box(corner.x(), corner.y(), width, height).keptIn(wish.limits());
    }

    private double hiding(Box plate, Wish wish) {
        if (plates.stream().anyMatch(plate.grown(1)::overlaps)) {
            return Double.POSITIVE_INFINITY;
        }
        double cost = plate.contains(wish.at()) ? COST_OF_HIDING_A_THING : 0;
        for (Box thing : things) {
            cost += plate.overlaps(thing) ? COST_OF_HIDING_A_THING : 0;
        }
        for (List<Vec> line : lines) {
            cost += crosses(plate, line) ? COST_OF_HIDING_A_LINE : 0;
        }
        return cost;
    }

    private static boolean crosses(Box plate, List<Vec> line) {
        for (int i = 1; i < line.size(); i++) {
            if (plate.touches(line.get(i - 1), line.get(i))) {
                return true;
            }
        }
        return false;
    }
}
