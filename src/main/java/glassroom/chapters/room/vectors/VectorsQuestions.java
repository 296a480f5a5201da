package glassroom.chapters.room.vectors;

import glassroom.text.Text;
import java.util.List;

/** What to predict before each deciding step. */
final class VectorsQuestions {
    private static final List<String> SIGNS = List.of("negative", "zero", "positive");

    private VectorsQuestions() {}

    /** What the sign of a dot or cross product says about the two vectors. */
    static Text meaning(String product, double value) {
        return Text.of("vectors.sign." + product + "." + signOf(value));
    }

    private static String signOf(double value) {
        return SIGNS.get((int) Math.signum(value) + 1);
    }
}
