package glassroom.lesson.settings;

import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Chooses a diagram's view. It fits whatever numbers come in, until a drag pins it, so that it stays still under the
 * pointer.
 *
 * @param fitted the view while none is pinned
 * @param holds whether a pinned view still shows what matters, and so stays pinned
 */
public record Framing(ViewSettings stored, Function<Setup, Box> fitted, BiPredicate<Box, Setup> holds) {
    private static final double MARGIN = 1.22;
    private static final double ZOOM_STEP = 1.5;
    private static final double NUDGES_ACROSS = 64;

    /** How far things may hang out of a pinned view, as a share of its height. */
    private static final double OVERHANG = 0.3;

    /**
     * A view of a fixed shape.
     *
     * @param content what a fitted view holds
     * @param essentials what a pinned view must hold to stay pinned
     */
    public static Framing of(
            String topic, double aspect, Function<Setup, Box> content, Function<Setup, Box> essentials) {
        return new Framing(
                ViewSettings.CentreAndWidth.of(topic, aspect),
                setup -> fitting(content.apply(setup), aspect),
                (view, setup) -> encloses(view.grown(OVERHANG * view.height()), essentials.apply(setup)));
    }

    /** A topic's settings: its own, and then those that keep the view. */
    public List<Setting<?>> after(Setting<?>... own) {
        return Stream.concat(Stream.of(own), stored.all().stream()).toList();
    }

    public Box view(Setup setup) {
        return stored.read(setup).filter(view -> holds.test(view, setup)).orElseGet(() -> fitted.apply(setup));
    }

    public Setup pin(Setup setup, Box view) {
        return stored.write(setup, view);
    }

    /** Gives {@code change} the point of a drag, snapped and kept in view. A change that would leave the view is dropped. */
    public Setup drag(Setup setup, Vec to, Function<Vec, Setup> change) {
        Box view = view(setup);
        double nudge = nudge(view);
        Setup changed = pin(change.apply(typable(view.grown(-nudge).nearest(to).snapped(Math.min(1, nudge)))), view);
        return holds.test(stored.read(changed).orElse(view), changed) ? changed : setup;
    }

    /** A view to pin round a point. It zooms in steps, so it changes only when things come or go a long way. */
    public static Box centredOn(Vec point, Box content, double aspect) {
        Box things = content.moved(point.times(-1));
        double across =
                2 * Math.max(Math.max(-things.x(), things.right()), aspect * Math.max(-things.y(), things.bottom()));
        double shown = 1;
        while (shown < across) {
            shown *= ZOOM_STEP;
        }
        return Box.around(point, shown, shown / aspect);
    }

    /** How far an arrow key moves a handle: a power of two, which adds up with no rounding. */
    public static double nudge(Box view) {
        return Math.scalb(1.0, Math.getExponent(view.width() / NUDGES_ACROSS));
    }

    /** The nearest point that a setting can hold. */
    public static Vec typable(Vec point) {
        return Box.around(Vec.ZERO, 2 * Type.FARTHEST, 2 * Type.FARTHEST).nearest(point);
    }

    private static Box fitting(Box things, double aspect) {
        double across = Math.max(1, MARGIN * Math.max(things.width(), things.height() * aspect));
        return Box.around(things.centre(), across, across / aspect);
    }

    private static boolean encloses(Box outer, Box inner) {
        return outer.contains(inner.corner()) && outer.contains(new Vec(inner.right(), inner.bottom()));
    }
}
