package glassroom.files.export;

import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.text.BadInput;
import glassroom.text.Names;

/** The size of an exported picture, in pixels. */
public record Size(int width, int height) {
    private static final Type<Integer> SIDE = new Type.Whole(320, 4096);

    /** Reads {@code 1280x720}. */
    public static Size parse(String typed) {
        String[] sides = Names.tidy(typed).split("\\s*[xX×*,]\\s*", -1);
        if (sides.length != 2) {
            throw new BadInput("files.size", typed);
        }
        return new Size(SIDE.read("--size", sides[0]), SIDE.read("--size", sides[1]));
    }

    /** A large picture is laid out as a smaller one with finer pixels, so that it looks the same but sharper. */
    int density() {
        return Math.max(1, Math.min(width / 960, height / 540));
    }

    Size laidOut() {
        return new Size((width + density() - 1) / density(), (height + density() - 1) / density());
    }

    Box box() {
        return new Box(0, 0, width, height);
    }

    /** A type size that reads from the back of a classroom when the picture fills a slide. */
    double em() {
        return Math.max(11, Math.rint(Math.min(width / 56.0, height / 42.0)));
    }
}
