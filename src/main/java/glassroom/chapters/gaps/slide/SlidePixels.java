package glassroom.chapters.gaps.slide;

import glassroom.math.Vec;
import glassroom.text.Rounding;
import glassroom.text.Text;

/** Lengths and points as they are written: whole pixels have no decimals, and the game's small moves have two. */
final class SlidePixels {
    private SlidePixels() {}

    static Text px(double length) {
        return Text.formula(Rounding.shown(length, 2) % 1 == 0 ? "{0:0}" : "{0}", length);
    }

    static Text px(Vec point) {
        return Text.formula("({0}, {1})", px(point.x()), px(point.y()));
    }
}
