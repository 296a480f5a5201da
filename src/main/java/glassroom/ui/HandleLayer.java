package glassroom.ui;

import glassroom.lesson.input.Gesture;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Shape;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Layout.Grip;
import glassroom.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** A canvas is opaque to Tab and to screen readers, so this lays a named, focusable node over each handle. */
final class HandleLayer extends Group {
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
    private static final double RING_PX = 3;
    private static final Map<KeyCode, Vec> ARROWS = Map.of(
            KeyCode.LEFT,
            new Vec(-1, 0),
            KeyCode.RIGHT,
            new Vec(1, 0),
            KeyCode.UP,
            new Vec(0, -1),
            KeyCode.DOWN,
            new Vec(0, 1));

    private final Shell shell;
    private final PictureView view;
    private final Hand hand;
    private final Map<String, Ring> rings = new HashMap<>();
    private final Region brush = new Region();
    private Vec brushAt = Vec.ZERO;

    HandleLayer(Shell shell, PictureView view, Hand hand) {
        this.shell = shell;
        this.view = view;
        this.hand = hand;
        setManaged(false);
        setMouseTransparent(true);
        setAutoSizeChildren(false);
        prepare(brush, "brush", this::paintByKey);
        brush.setAccessibleText(shell.say("app.picture.brush"));
    }

    void update(Layout layout, Optional<Grip> pointed) {
        Set<String> present = new HashSet<>();
        for (Grip grip : layout.grips()) {
            String id = grip.handle().id();
            if (present.add(id)) {
                Ring ring = rings.computeIfAbsent(id, fresh -> new Ring(grip.handle()));
                ring.follow(grip);
                ring.pseudoClassStateChanged(
                        POINTED,
                        pointed.filter(under -> under.handle().id().equals(id)).isPresent());
            }
        }
        if (rings.keySet().retainAll(present)) {
            getChildren().removeIf(node -> node instanceof Ring ring && !present.contains(ring.handle.id()));
        }
        brush.setVisible(!hand.tool().isEmpty() && !layout.viewports().isEmpty());
        if (brush.isVisible()) {
            Viewport viewport = layout.viewports().get(0);
            Box reach = view.picture()
                    .panels()
                    .get(0)
                    .view()
                    .union(Box.around(viewport.visible().centre(), 0, 0));
            Box limits = view.picture().panels().get(0).extent() == null ? reach : viewport.visible();
            brushAt = Cell.at(limits.grown(-pitch() / 2).nearest(brushAt), pitch())
                    .centre(pitch());
            place(brush, viewport.toScreen(Box.around(brushAt, pitch(), pitch())));
        }
    }

    /** How far an arrow key moves the brush: one cell of the picture's grid. */
    private double pitch() {
        Panel panel = view.picture().panels().get(0);
        return panel.shapes().stream()
                .flatMap(shape -> shape instanceof Shape.Cells cells ? Stream.of(cells.cellSize()) : Stream.empty())
                .findFirst()
                .orElse(panel.view().width() / 20);
    }

    private boolean paintByKey(KeyEvent key) {
        Vec arrow = ARROWS.get(key.getCode());
        if (arrow != null) {
            brushAt = brushAt.plus(arrow.times(pitch()));
            view.repaint();
        } else if (isPress(key)) {
            hand.touch(new Gesture.Press(hand.tool(), brushAt, key.isShiftDown()));
        }
        return arrow != null || isPress(key);
    }

    private void prepare(Region node, String id, Predicate<KeyEvent> takes) {
        node.setId(id);
        node.getStyleClass().add("handle");
        node.setFocusTraversable(true);
        node.setAccessibleRole(AccessibleRole.BUTTON);
        node.setOnKeyPressed(key -> {
            if (takes.test(key)) {
                key.consume();
                hand.letGo();
            }
        });
        getChildren().add(node);
    }

    private static boolean isPress(KeyEvent key) {
        return key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE;
    }

    private static void place(Region node, Box area) {
        node.resizeRelocate(
                Math.rint(area.x()), Math.rint(area.y()), Math.rint(area.width()), Math.rint(area.height()));
    }

    private final class Ring extends Region {
        private Handle handle;

        Ring(Handle handle) {
            this.handle = handle;
            prepare(this, "handle-" + handle.id(), this::work);
            getStyleClass().add("handle-" + Names.of(handle.kind()));
        }

        void follow(Grip grip) {
            handle = grip.handle();
            setAccessibleText(shell.say(handle.name()));
            place(this, grip.area().grown(RING_PX));
        }

        private boolean work(KeyEvent key) {
            Vec arrow = ARROWS.get(key.getCode());
            boolean presses = handle.kind() == Handle.Kind.BUTTON;
            if (presses && isPress(key)) {
                hand.touch(new Gesture.Action(handle.id()));
            } else if (!presses && arrow != null) {
                Vec nudge = arrow.times(handle.nudge() * (key.isShiftDown() ? 5 : 1));
                hand.touch(new Gesture.Drag(handle.id(), handle.area().centre().plus(nudge)));
            }
            return presses ? isPress(key) : arrow != null;
        }
    }
}
