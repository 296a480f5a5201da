package glassroom.lesson.code;

import glassroom.math.Cell;
import java.util.List;

/**
 * The cells that a learner's code has touched up to a step. They may lie anywhere, also off the map.
 *
 * @param soFar each once, in the order of first touch
 * @param expanded those of them that it has looked round from, likewise
 * @param now those of this step
 */
public record Touched(List<Cell> soFar, List<Cell> expanded, List<Cell> now, boolean isLastStep) {}
