package glassroom.chapters.bullets;

import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.function.Function;

/**
 * Chooses a diagram's view. It fits whatever numbers come in, until a drag pins it, so that it stays still under the
 * pointer.
 *
 * @param content what a fitted view holds
 * @param essentials what a pinned view must hold to stay pinned
 */
public record Framing(
        Setting<Vec> centre,
        Setting<Double> width,
        double aspect,
        Function<Setup, Box> content,
        Function<Setup, Box> essentials) {
    private static final double MARGIN = 1.22;
    private static final double ZOOM_STEP = 1.5;
    private static final double NUDGES_ACROSS = 64;

    /** How far things may hang out of a pinned view, as a share of its height. */
    private static final double OVERHANG = 0.3;

    public static Framing of(
            String topic, double aspect, Function<Setup, Box> content, Function<Setup, Box> essentials) {
        return new Framing(
                Setting.of(topic, "viewCentre", Types.POINT, Vec.ZERO).in(Setting.Place.HIDDEN),
                Setting.of(topic, "viewWidth", Types.decimal(1, 100 * Type.FARTHEST, 1), 100.0)
                        .in(Setting.Place.HIDDEN),
                aspect,
                content,
                essentials);
    }

    public Box view(Setup setup) {
        if (isPinned(setup)) {
            return pinned(setup);
        }
        Box things = content.apply(setup);
        double across = Math.max(1, MARGIN * Math.max(things.width(), things.height() * aspect));
        return Box.around(things.centre(), across, across / aspect);
    }

    /** Pins the view round a point. It zooms in steps, so it changes only when things come or go a long way. */
    public Setup centredOn(Vec point, Setup setup) {
        Box things = content.apply(setup).moved(point.times(-1));
        double across =
                2 * Math.max(Math.max(-things.x(), things.right()), aspect * Math.max(-things.y(), things.bottom()));
        double shown = 1;
        while (shown < across) {
            shown *= ZOOM_STEP;
        }
        return setup.with(centre, point).with(width, shown);
    }

    /** How far an arrow key moves a handle: a power of two, which adds up with no rounding. */
    public static double nudge(Box view) {
        return Math.scalb(1.0, Math.getExponent(view.width() / NUDGES_ACROSS));
    }

    /** Gives {@code change} the point of a drag, snapped and kept in view. A change that would leave the view is dropped. */
    public Setup drag(Setup setup, Vec to, Function<Vec, Setup> change) {
        Box view = view(setup);
        double nudge = nudge(view);
        Setup changed = change.apply(typable(view.grown(-nudge).nearest(to).snapped(Math.min(1, nudge))))
                .with(centre, typable(view.centre()))
                .with(width, view.width());
        return isPinned(changed) ? changed : setup;
    }

    /** The nearest point that a setting can hold. */
    public static Vec typable(Vec point) {
        return Box.around(Vec.ZERO, 2 * Type.FARTHEST, 2 * Type.FARTHEST).nearest(point);
    }

    private boolean isPinned(Setup setup) {
        Box allowed = pinned(setup).grown(OVERHANG * setup.get(width) / aspect);
        Box things = essentials.apply(setup);
        return setup.has(width)
                && allowed.contains(things.corner())
                && allowed.contains(new Vec(things.right(), things.bottom()));
    }

    private Box pinned(Setup setup) {
        return Box.around(setup.get(centre), setup.get(width), setup.get(width) / aspect);
    }
}
