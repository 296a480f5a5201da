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
 * @param texts every line of text that shows
 * @param omissions the text that there was no room for
 * @param focus what the step is about, which no label covers
 */
public record Layout(
        List<Viewport> viewports,
        List<Grip> grips,
        List<Box> plates,
        List<PaintedText> texts,
        List<Omission> omissions,
        List<Box> focus) {
    public static final Layout EMPTY = new Layout(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /** A handle with its hit area. */
    public record Grip(Handle handle, Viewport viewport, Box area) {}

    /** One line of text, in a box as high as its type's size. */
    public record PaintedText(String text, Box box, Surface.Type type) {}

    /** Text that a picture asked for, and that does not show in full. */
    public record Omission(Kind kind, String text) {
        public enum Kind {
            /** A label with no free place. */
            LABEL,
            /** A row beyond the end of its card. */
            CARD_ROW,
            /** Lettering whose box is too small for the least type. */
            LETTERING,
            /** The part of a lettering that lies outside its panel. */
            CLIPPED
        }
    }
}
