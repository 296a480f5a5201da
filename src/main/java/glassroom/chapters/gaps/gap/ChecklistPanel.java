package glassroom.chapters.gaps.gap;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card.Mark;
import glassroom.picture.Card.Row;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The checklist as a chain of links over its formulas, spread over whatever height there is. */
record ChecklistPanel(Sketch sketch, Box area) {
    private static final Box LEAST = new Box(0, 0, 240, 210);
    private static final int LINKS = 7;
    private static final int FORMULAS = 4;
    private static final double TYPE = 13;
    private static final double TALLEST_LINK = 30;
    private static final double MARK_WIDTH = 24;
    private static final double VALUE_WIDTH = 78;

    /** With this much height each, formulas get a line for the rule and a line for the working. */
    private static final double TWO_LINES = 36;

    static Panel panel(GapChecklist checklist) {
        List<Row> guards = checklist.guards();
        List<Row> formulas = checklist.formulas();
        Sketch sketch = new Sketch();
        sketch.detail(
                (detail, sight) -> new ChecklistPanel(detail, sight.visible().grown(-1)).draw(guards, formulas));
        return sketch.panel(LEAST);
    }

    private void draw(List<Row> guards, List<Row> formulas) {
        Vec spine = new Vec(area.x() + MARK_WIDTH / 2, middle(0).y());
        sketch.line(
                spine,
                new Vec(spine.x(), middle(LINKS - 1).y()),
                Style.line(Role.MUTED).width(1));
        for (int i = 0; i < guards.size(); i++) {
            link(guards.get(i), Box.around(middle(i), area.width(), Math.min(TALLEST_LINK, pitch() - 2)));
        }
        for (int i = 0; i < formulas.size(); i++) {
            formula(formulas.get(i), middle(LINKS + i));
        }
    }

    private void link(Row guard, Box box) {
        sketch.rect(box, Style.solid(Role.FLOOR));
        if (guard.lit()) {
            sketch.rect(box, Style.tint(Role.FOCUS, 0.2).outlined(Role.FOCUS));
        }
        double y = box.centre().y();
        Vec mark = new Vec(box.x() + MARK_WIDTH / 2, y);
        if (guard.mark() == Mark.WAITING) {
            sketch.circle(mark, 4.5, Style.line(Role.MUTED).width(1));
        } else {
            new GapFigures(sketch).tickOrCross(mark, 4.5, guard.mark() == Mark.PASSED);
        }
        Role ink = guard.lit() ? Role.INK : guard.role();
        double nameWidth = box.width() - MARK_WIDTH - VALUE_WIDTH;
        sketch.letters(
                new Box(box.x() + MARK_WIDTH, y - TYPE / 2, nameWidth, TYPE),
                guard.cells().get(0),
                ink);
        sketch.letters(
                new Box(box.right() - VALUE_WIDTH, y - TYPE / 2, VALUE_WIDTH - 4, TYPE),
                guard.cells().get(1),
                ink);
    }

    private void formula(Row formula, Vec at) {
        Text name = formula.cells().get(0);
        Text working = formula.cells().get(2);
        if (pitch() < TWO_LINES) {
            sketch.letters(line(at), Text.formula("{0} = {1}", name, working), formula.role());
        } else {
            sketch.boldLetters(
                    line(at.plus(0, -8)),
                    Text.formula("{0} = {1}", name, formula.cells().get(1)),
                    Role.MUTED);
            sketch.letters(line(at.plus(0, 9)), working, formula.role());
        }
    }

    private Box line(Vec middle) {
        return Box.around(middle, area.width(), TYPE);
    }

    private Vec middle(int row) {
        return new Vec(area.centre().x(), area.y() + (row + 0.5) * pitch());
    }

    private double pitch() {
        return area.height() / (LINKS + FORMULAS);
    }
}
