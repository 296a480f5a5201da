package glassroom.chapters.room.vectors;

import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.stream.DoubleStream;

/**
 * The squared paper that the arrows lie on.
 *
 * @param reach how far it goes from the origin: 2, 5, 10, 20 and so on
 */
record GraphPaper(double reach) {
    private static final double MARGIN = 1.16;

    static GraphPaper of(Setup setup) {
        return new GraphPaper(VectorsSettings.FRAMING.view(setup).right());
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is at least this large. */
    static double roundedUp(double needed) {
        double decade = Numbers.powerOfTenBelow(needed);
        return DoubleStream.of(1, 2, 5, 10)
                .map(step -> step * decade)
                .filter(step -> step >= needed)
                .findFirst()
                .orElse(needed);
    }

    Box view() {
        return Box.around(Vec.ZERO, 2 * MARGIN * reach, 2 * MARGIN * reach);
    }

    /** What arrow tips snap to. */
    double pitch() {
        return reach / 10;
    }

    Vec snap(Vec point) {
        Type.Decimal axis = Types.decimal(-reach, reach, pitch());
        return new Vec(axis.snap(point.x()), axis.snap(point.y()));
    }

    void draw(Sketch sketch) {
        double square = Numbers.powerOfTenBelow(reach);
        sketch.graphPaper(reach / square <= 2 ? square / 2 : square);
        sketch.detail((axes, sight) -> {
            Box area = sight.visible();
            Style axis = Style.line(Role.MUTED).width(1);
            double em = 12.5 / sight.scale();
            axes.line(new Vec(area.x(), 0), new Vec(area.right(), 0), axis);
            axes.line(new Vec(0, area.y()), new Vec(0, area.bottom()), axis);
            write(axes, new Vec(area.right() - em, -em), em, Text.formula("+x"));
            write(axes, new Vec(em, area.bottom() - 0.8 * em), em, Text.formula("+y"));
            for (double mark : new double[] {-reach, reach}) {
                write(axes, new Vec(mark, 0.9 * em), em, Text.formula("{0:0}", mark));
                write(axes, new Vec(-1.2 * em, mark), em, Text.formula("{0:0}", mark));
            }
        });
    }

    private static void write(Sketch sketch, Vec at, double em, Text text) {
        sketch.letters(Box.around(at, 4 * em, em), text, Role.MUTED);
    }
}
