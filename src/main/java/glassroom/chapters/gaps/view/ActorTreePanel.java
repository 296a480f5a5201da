package glassroom.chapters.gaps.view;

import glassroom.chapters.gaps.game.ActorTreeNode;
import glassroom.chapters.gaps.game.ActorTreeNode.Control;
import glassroom.chapters.gaps.game.GapsState;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.GapFigures;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Names;
import glassroom.text.Text;

/** Each actor with its components beneath it, in the order in which they run. */
record ActorTreePanel(GapsState state, Setup setup) {
    private static final double COLUMN = 208;
    private static final double WIDTH = 196;
    private static final double ROW = 28;
    private static final double CHIP = 24;
    private static final double INDENT = 26;
    private static final double SWITCH = 40;
    private static final double TYPE = 14;

    Panel panel() {
        Sketch sketch = new Sketch();
        ActorKind.ALL.forEach(kind -> column(sketch, kind));
        return sketch.panel(new Box(-2, -6, 2 * COLUMN + WIDTH + 4, 4 * ROW + 4));
    }

    private void column(Sketch sketch, ActorKind kind) {
        Box head = new Box(ActorKind.ALL.indexOf(kind) * COLUMN, 0, WIDTH, CHIP);
        chip(sketch, head, kind.title(), true, state.selection().equals(new GapsState.Selection(kind, false)));
        Vec icon = kind.size().times(0.55);
        new GapFigures(sketch).actor(kind, Box.around(new Vec(head.x() + 18, CHIP / 2), icon.x(), icon.y()), 1, 0);
        button(sketch, new ActorTreeNode(kind, Control.ACTOR), head, false);

        Text driver = Text.of(kind == ActorKind.PLAYER ? "gaps.tree.steering" : "gaps.tree.wallTurn");
        chip(sketch, branch(sketch, head, 1, true), driver, true, false);

        Box edgeTurn = component(sketch, head, 2, new ActorTreeNode(kind, Control.EDGE_TURN_SWITCH), false);
        boolean selected = state.selection().equals(new GapsState.Selection(kind, true));
        Box gapJump = component(sketch, head, 3, new ActorTreeNode(kind, Control.GAP_JUMP_SWITCH), selected);
        button(sketch, new ActorTreeNode(kind, Control.GAP_JUMP), gapJump, false);
        sketch.line(
                new Vec(head.x() + INDENT / 2, CHIP),
                new Vec(head.x() + INDENT / 2, edgeTurn.centre().y() + ROW),
                Style.line(Role.MUTED).width(1));
    }

    /** A component that can be attached, with its switch. Returns the box of its name. */
    private Box component(Sketch sketch, Box head, int row, ActorTreeNode toggle, boolean selected) {
        boolean on = setup.get(toggle.attachment().orElseThrow());
        Box name = branch(sketch, head, row, on);
        chip(sketch, name, Text.of("gaps.tree." + Names.of(toggle.control())), on, selected);
        Box area = new Box(head.right() - SWITCH, name.y(), SWITCH, CHIP);
        sketch.rect(Box.around(area.centre(), 34, 18), 9, Style.solid(on ? Role.GOOD : Role.MUTED));
        sketch.circle(area.centre().plus(on ? 8 : -8, 0), 7, Style.solid(Role.PAPER));
        // An edge turn has no settings of its own to select, so its whole row is the switch.
        button(sketch, toggle, toggle.control() == Control.EDGE_TURN_SWITCH ? area.union(name) : area, on);
        return name;
    }

    /** The place for a child's name, which is joined to the trunk only while the child is attached. */
    private static Box branch(Sketch sketch, Box head, int row, boolean attached) {
        Box name = new Box(head.x() + INDENT, row * ROW, WIDTH - INDENT - SWITCH - 4, CHIP);
        if (attached) {
            double y = name.centre().y();
            sketch.line(
                    new Vec(head.x() + INDENT / 2, y),
                    new Vec(name.x(), y),
                    Style.line(Role.MUTED).width(1));
        }
        return name;
    }

    private static void chip(Sketch sketch, Box box, Text name, boolean attached, boolean selected) {
        if (selected) {
            sketch.rect(box, 4, Style.tint(Role.PRIMARY, 0.16).outlined(Role.PRIMARY));
        } else {
            sketch.rect(
                    box,
                    4,
                    attached
                            ? Style.tint(Role.GUIDE, 0.45)
                            : Style.line(Role.GUIDE).width(1));
        }
        // In a small pane the name takes more of its chip, so that it stays readable.
        sketch.detail((words, sight) -> {
            Box text = Box.around(box.centre(), box.width() - 4, Math.max(TYPE, sight.leastType()));
            words.add(new Shape.Lettering(text, name, attached ? Role.INK : Role.MUTED, selected));
        });
    }

    private static void button(Sketch sketch, ActorTreeNode node, Box area, boolean on) {
        sketch.add(Handle.button(
                node.id(),
                Text.of("gaps.handle." + Names.of(node.control()), node.kind().title(), on),
                area));
    }
}
