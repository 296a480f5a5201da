package glassroom.ui.editor;

import java.util.Set;

/**
 * What the editor marks on its lines, which count from 1.
 *
 * @param lit the line of the step on show, or 0
 * @param stepped those that take a breakpoint
 */
record LineMarks(int lit, Set<Integer> wrong, Set<Integer> stepped, Set<Integer> breakpoints) {
    static final LineMarks NONE = new LineMarks(0, Set.of(), Set.of(), Set.of());

    String styleClass(int line) {
        return wrong.contains(line) ? "wrong-line" : line == lit ? "lit-line" : SourceArea.USUAL_LINE;
    }

    boolean takesBreakpoint(int line) {
        return stepped.contains(line) || breakpoints.contains(line);
    }
}
