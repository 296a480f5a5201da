package glassroom.lesson.code;

import glassroom.math.Cell;
import java.util.OptionalInt;

/** When a run of a learner's code first came to each cell. */
public interface CellSteps {
    /** How many steps the run has. */
    int size();

    OptionalInt touchedAt(Cell cell);

    OptionalInt expandedAt(Cell cell);
}
