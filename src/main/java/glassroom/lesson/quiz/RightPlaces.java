package glassroom.lesson.quiz;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shades the places that a {@link Placement} accepts, so that a teacher can mark any answer. */
public final class RightPlaces {
    public static final Style SHADE = Style.tint(Role.GOOD, 0.3);

    /** About how many places are judged. The taught code runs for each, so the result is kept. */
    private static final int SAMPLES = 8000;

    private record Sampled(Box area, List<Vec> outline) {}

    private final Placement placement;
    private @Nullable Sampled sampled;

    RightPlaces(Placement placement) {
        this.placement = placement;
    }

    /** With the shade named in its legend. */
    public static Picture keyed(Picture picture) {
        return picture.key(SHADE, Text.of("quiz.key.right"));
    }

    Picture shade(Picture picture) {
        List<Panel> panels = new ArrayList<>(picture.panels());
        Sketch first = new Sketch();
        panels.get(0).shapes().forEach(first::add);
        first.detail((shade, sight) -> {
            List<Vec> outline = outline(sight.visible());
            if (!outline.isEmpty()) {
                shade.polygon(outline, SHADE);
            }
        });
        panels.set(0, panels.get(0).drawing(first));
        return keyed(picture.withPanels(List.copyOf(panels)));
    }

    private List<Vec> outline(Box area) {
        if (sampled == null || !sampled.area().equals(area)) {
            sampled = new Sampled(area, joined(strips(area)));
        }
        return sampled.outline();
    }

    /** Each row's unbroken runs of right places. */
    private List<Box> strips(Box area) {
        double side = Math.sqrt(area.width() * area.height() / SAMPLES);
        int columns = (int) Math.ceil(area.width() / side);
        List<Box> strips = new ArrayList<>();
        for (int row = 0; row < area.height() / side; row++) {
            int run = 0;
            for (int column = 0; column <= columns; column++) {
                Vec corner = area.corner().plus(column * side, row * side);
                if (column < columns && isRight(corner.plus(side / 2, side / 2))) {
                    run++;
                } else if (run > 0) {
                    strips.add(new Box(corner.x() - run * side, corner.y(), run * side, side));
                    run = 0;
                }
            }
        }
        return strips;
    }

    private boolean isRight(Vec place) {
        return placement.hints().apply(place).isEmpty();
    }

    /** One polygon, since separate strips would show seams. It returns the way it came, so its links have no area. */
    private static List<Vec> joined(List<Box> strips) {
        List<Vec> points = new ArrayList<>();
        for (Box strip : strips) {
            Vec corner = strip.corner();
            points.addAll(List.of(
                    corner,
                    corner.plus(strip.width(), 0),
                    corner.plus(strip.width(), strip.height()),
                    corner.plus(0, strip.height()),
                    corner));
        }
        for (int i = strips.size() - 2; i > 0; i--) {
            points.add(strips.get(i).corner());
        }
        return points;
    }
}
