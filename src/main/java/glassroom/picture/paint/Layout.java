package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.picture.Handle;
import glassroom.picture.Viewport;
import java.util.List;

/**
 * Where a painted picture's parts ended up on screen.
 *
 * @param viewports one for each panel
 * @param plates the labels' plates
 */
public record Layout(List<Viewport> viewports, List<Grip> grips, List<Box> plates, List<PaintedText> texts) {
    public static final Layout EMPTY = new Layout(List.of(), List.of(), List.of(), List.of());

    /** One line of text, in a box as high as its type's size. */
    public record PaintedText(String text, Box box, Surface.Type type) {}

    /** A handle with its hit area. */
    public record Grip(Handle handle, Viewport viewport, Box area) {}
}
