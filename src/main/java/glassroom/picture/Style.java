package glassroom.picture;

import org.jspecify.annotations.Nullable;

/**
 * How a figure is filled and outlined. Solid lines are things, and dashed ones are construction.
 *
 * @param width of the outline: in screen pixels, or in world units if {@code scales}
 */
public record Style(
        @Nullable Role fill,
        double fillOpacity,
        @Nullable Role stroke,
        double strokeOpacity,
        double width,
        boolean scales,
        boolean dashes) {
    private static final double LINE_PX = 2;

    /** The right behaviour, shown beside a pitfall's. */
    public static final Style GHOST = line(Role.MUTED).dashed();

    /** Marks what the current step is about. */
    public static final Style FOCUS = tint(Role.FOCUS, 0.45).outlined(Role.FOCUS);

    public static Style solid(Role role) {
        return tint(role, 1);
    }

    public static Style tint(Role role, double opacity) {
        return new Style(role, opacity, null, 1, LINE_PX, false, false);
    }

    public static Style line(Role role) {
        return new Style(null, 1, role, 1, LINE_PX, false, false);
    }

    /** A stroke that is itself a thing, such as a pipe: it has the role's area colour and a width in world units. */
    public static Style band(Role role, double width) {
        return new Style(null, 1, role, 1, width, true, false);
    }

    /** Whether this marks the step's focus. A solid fill in that colour is only a yellow thing. */
    public boolean highlights() {
        return stroke == Role.FOCUS || (fill == Role.FOCUS && fillOpacity < 1);
    }

    public Style outlined(Role role) {
        return new Style(fill, fillOpacity, role, strokeOpacity, width, scales, dashes);
    }

    public Style width(double pixels) {
        return new Style(fill, fillOpacity, stroke, strokeOpacity, pixels, false, dashes);
    }

    public Style dashed() {
        return new Style(fill, fillOpacity, stroke, strokeOpacity, width, scales, true);
    }

    public Style faded(double opacity) {
        return new Style(fill, fillOpacity * opacity, stroke, strokeOpacity * opacity, width, scales, dashes);
    }
}
