package glassroom.chapters.room.vectors;

import static glassroom.chapters.room.vectors.VectorsSettings.A;
import static glassroom.chapters.room.vectors.VectorsSettings.B;
import static glassroom.chapters.room.vectors.VectorsSettings.REACH;
import static glassroom.chapters.room.vectors.VectorsSettings.SHOW;
import static glassroom.chapters.room.vectors.VectorsSettings.SOURCE;

import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.lesson.settings.ViewSettings;
import glassroom.math.Box;
import glassroom.math.Vec;

/**
 * The view is close on the figure. It takes in the whole paper, with the origin in the middle, when the arrows may point
 * anywhere: while it follows the game, and once a tip has been dragged out of the close view.
 */
final class VectorsFraming {
    static final Framing FRAMING =
            new Framing(ViewSettings.Corners.of(VectorsSettings.ID), VectorsFraming::fitted, VectorsFraming::holdsTips);
    static final Box UNIT_CIRCLE = Box.around(Vec.ZERO, 2, 2);

    private static final double MARGIN = 0.14;
    private static final double ASPECT = 1.4;
    private static final double SNAPS_IN_REACH = 10;

    private VectorsFraming() {}

    /** A view that a figure fills, with room for its labels. */
    static Box closeOn(Box figure) {
        double height = Math.max(2, Math.max(figure.height(), figure.width() / ASPECT)) * (1 + 2 * MARGIN);
        // The paper's numbers take some of the top.
        return Box.around(figure.centre().plus(0, -MARGIN * height / 6), ASPECT * height, height);
    }

    /** What arrow tips snap to. */
    static double pitch(Setup setup) {
        return reach(setup) / SNAPS_IN_REACH;
    }

    static Setup dragged(Setup setup, Setting<Vec> tip, Vec to) {
        double reach = reach(setup);
        Type.Decimal axis = Types.decimal(-reach, reach, pitch(setup));
        Setup moved = setup.with(tip, new Vec(axis.snap(to.x()), axis.snap(to.y())))
                .with(REACH, reach)
                .without(SOURCE);
        Box view = FRAMING.view(setup);
        return FRAMING.pin(moved, holdsTips(view, moved) ? view : fitted(moved));
    }

    private static Box fitted(Setup setup) {
        if (setup.has(REACH) || setup.get(SOURCE) != VectorsSettings.Source.FREE) {
            double reach = setup.has(REACH) || longestPart(setup) > 1 ? reach(setup) : 1;
            Box paper = Box.around(Vec.ZERO, 2 * reach, 2 * reach);
            // The enemy's way is mostly well short of the paper's edge, so it needs no margin.
            return setup.get(SOURCE) == VectorsSettings.Source.ENEMY ? paper.grown(reach / 20) : closeOn(paper);
        }
        Vec a = setup.get(A);
        Vec b = setup.get(B);
        Box shadow = Box.holding(a.normalized().times(b.dot(a.normalized())));
        Box area = Box.holding(a.cross(b) == 0 ? a : a.plus(b));
        return closeOn(tips(setup)
                .union(
                        switch (setup.get(SHOW)) {
                            case LENGTH -> UNIT_CIRCLE;
                            case DIFFERENCE -> Box.holding(Vec.ZERO);
                            case DOT -> shadow;
                            case CROSS -> area;
                            case ALL -> UNIT_CIRCLE.union(shadow).union(area);
                        }));
    }

    private static boolean holdsTips(Box view, Setup setup) {
        return view.grown(-view.height() / 50).holds(tips(setup));
    }

    /** How far a tip can be dragged from the origin: 2, 5, 10, 20 and so on. */
    private static double reach(Setup setup) {
        return GraphPaper.roundedUp(Math.max(setup.get(REACH), longestPart(setup)));
    }

    /** The largest x or y of the arrows on show, whatever its sign. */
    private static double longestPart(Setup setup) {
        Box tips = tips(setup);
        return Math.max(Math.max(-tips.x(), tips.right()), Math.max(-tips.y(), tips.bottom()));
    }

    private static Box tips(Setup setup) {
        return Box.holding(Vec.ZERO, setup.get(A), setup.get(setup.get(SHOW) == VectorIdea.LENGTH ? A : B));
    }
}
