package glassroom.chapters.rain.view;

import glassroom.chapters.rain.art.BoardSigns;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.IntStream;

/** The buttons, words and stars round the garden. */
record RainWidgets(Sketch sketch) {
    /** One line of text, centred on a point. */
    void words(Vec at, double width, double size, Text text, Role role) {
        sketch.letters(Box.around(at, width, size), text, role);
    }

    void title(Vec at, double width, double size, Text text, Role role) {
        sketch.boldLetters(Box.around(at, width, size), text, role);
    }

    void button(String id, Text name, Box box) {
        BoardSigns.plate(sketch, id, name, box, false);
        words(box.centre(), box.width() - 12, 15, name, Role.INK);
    }

    /** The button for the likeliest next move. */
    void mainButton(String id, Text name, Box box) {
        sketch.rect(box, 6, Style.solid(Role.PRIMARY));
        sketch.add(Handle.button(id, name, box));
        title(box.centre(), box.width() - 12, 16, name, Role.PAPER);
    }

    void star(Vec at, double radius, boolean won) {
        List<Vec> points = IntStream.range(0, 10)
                .mapToObj(i -> at.plus(Vec.polar(-90 + 36 * i, i % 2 == 0 ? radius : 0.47 * radius)))
                .toList();
        sketch.polygon(
                points,
                won
                        ? Style.solid(Role.SECONDARY)
                        : Style.line(Role.MUTED).width(1).faded(0.7));
    }
}
