package glassroom.chapters.blocks.rotate;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/**
 * The words and the highlight around a small picture of the matrix panel.
 *
 * @param em the height of a line of text
 */
record PanelCaptions(Sketch sketch, double em) {
    /** Two lines under a box, each no wider than the room. */
    void under(Box box, double room, Text first, Role firstInk, Text second, Role secondInk) {
        Box line = Box.around(new Vec(box.centre().x(), box.bottom() + 0.95 * em), room - 0.2 * em, em);
        sketch.letters(line, first, firstInk);
        sketch.letters(line.moved(new Vec(0, 1.25 * em)), second, secondInk);
    }

    void focus(Box box, boolean on) {
        if (on) {
            sketch.rect(box.grown(0.2 * em), Style.solid(Role.FOCUS));
        }
    }
}
