package glassroom.chapters.gaps;

import glassroom.chapters.gaps.gap.Figures;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setting;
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
import java.util.Optional;
import java.util.stream.Stream;

/** Each actor with its components beneath it, in the order in which they run. */
record ActorTree(GapsState state, Setup setup) {
    private static final double COLUMN = 208;
    private static final double WIDTH = 196;
    private static final double ROW = 28;
    private static final double CHIP = 24;
    private static final double INDENT = 26;
    private static final double SWITCH = 40;
    private static final double TYPE = 14;

    /** What can be pressed in an actor's column. */
    enum Part {
        ACTOR,
        GAP_JUMP,
        GAP_JUMP_SWITCH,
        EDGE_TURN_SWITCH
    }

    record Node(Kind kind, Part part) {
        String id() {
            return kind.id() + "-" + Names.of(part);
        }

        /** The setting that this node switches, if it is a switch. */
        Optional<Setting<Boolean>> attachment() {
            return switch (part) {
                case GAP_JUMP_SWITCH -> Optional.of(GapsSettings.of(kind).gapJump());
                case EDGE_TURN_SWITCH -> Optional.of(GapsSettings.of(kind).rig().edgeTurn);
                case ACTOR, GAP_JUMP -> Optional.empty();
            };
        }
    }

    static Optional<Node> pressed(Gesture gesture) {
        return Kind.ALL.stream()
                .flatMap(kind -> Stream.of(Part.values()).map(part -> new Node(kind, part)))
                .filter(node -> gesture.equals(new Gesture.Action(node.id())))
                .findFirst();
    }

    Panel panel() {
        Sketch sketch = new Sketch();
        Kind.ALL.forEach(kind -> column(sketch, kind));
        return sketch.panel(new Box(-2, -6, 2 * COLUMN + WIDTH + 4, 4 * ROW + 4));
    }

    private void column(Sketch sketch, Kind kind) {
        Box head = new Box(Kind.ALL.indexOf(kind) * COLUMN, 0, WIDTH, CHIP);
        chip(sketch, head, kind.title(), true, state.selection().equals(new GapsState.Selection(kind, false)));
        Vec icon = kind.size().times(0.55);
        new Figures(sketch).actor(kind, Box.around(new Vec(head.x() + 18, CHIP / 2), icon.x(), icon.y()), 1, 0);
        button(sketch, new Node(kind, Part.ACTOR), head, false);

        Text driver = Text.of(kind == Kind.PLAYER ? "gaps.tree.steering" : "gaps.tree.wallTurn");
        chip(sketch, branch(sketch, head, 1, true), driver, true, false);

        Box edgeTurn = component(sketch, head, 2, new Node(kind, Part.EDGE_TURN_SWITCH), false);
        boolean selected = state.selection().equals(new GapsState.Selection(kind, true));
        Box gapJump = component(sketch, head, 3, new Node(kind, Part.GAP_JUMP_SWITCH), selected);
        button(sketch, new Node(kind, Part.GAP_JUMP), gapJump, false);
        sketch.line(
                new Vec(head.x() + INDENT / 2, CHIP),
                new Vec(head.x() + INDENT / 2, edgeTurn.centre().y() + ROW),
                Style.line(Role.MUTED).width(1));
    }

    /** A component that can be attached, with its switch. Returns the box of its name. */
    private Box component(Sketch sketch, Box head, int row, Node toggle, boolean selected) {
        boolean on = setup.get(toggle.attachment().orElseThrow());
        Box name = branch(sketch, head, row, on);
        chip(sketch, name, Text.of("gaps.tree." + Names.of(toggle.part())), on, selected);
        Box area = new Box(head.right() - SWITCH, name.y(), SWITCH, CHIP);
        sketch.rect(Box.around(area.centre(), 34, 18), 9, Style.solid(on ? Role.GOOD : Role.MUTED));
        sketch.circle(area.centre().plus(on ? 8 : -8, 0), 7, Style.solid(Role.PAPER));
        // An edge turn has no settings of its own to select, so its whole row is the switch.
        button(sketch, toggle, toggle.part() == Part.EDGE_TURN_SWITCH ? area.union(name) : area, on);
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
        Box text = Box.around(box.centre(), box.width() - 8, TYPE);
        sketch.add(new Shape.Lettering(text, name, attached ? Role.INK : Role.MUTED, selected));
    }

    private static void button(Sketch sketch, Node node, Box area, boolean on) {
        sketch.add(Handle.button(
                node.id(),
                Text.of("gaps.handle." + Names.of(node.part()), node.kind().title(), on),
                area));
    }
}
