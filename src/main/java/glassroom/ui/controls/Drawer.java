package glassroom.ui.controls;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Pages that open one at a time under a picture, or beside it when there is width to spare. Each is built on demand. */
public final class Drawer {
    private static final double WIDE = 1.45;

    /** Builds a page, whose watches run only while it is open. */
    public interface Page {
        Node build(Watches watches);
    }

    private record Built(Node node, Watches watches) {}

    private final Appearance appearance;
    private final FrameLoop frameLoop;
    private final SplitPane split;
    private final Pane tabs;
    private final Map<String, Supplier<Built>> pages = new HashMap<>();
    private final Map<String, Built> built = new HashMap<>();
    private final Map<Orientation, Double> dividers =
            new EnumMap<>(Map.of(Orientation.VERTICAL, 0.66, Orientation.HORIZONTAL, 0.56));

    public Drawer(Appearance appearance, FrameLoop frameLoop, SplitPane split, Pane tabs) {
        this.appearance = appearance;
        this.frameLoop = frameLoop;
        this.split = split;
        this.tabs = tabs;
        split.widthProperty().addListener(resized -> frameLoop.changed());
        frameLoop.watches().on(() -> List.of(openPage(), orientation()), changed -> arrange());
        frameLoop
                .watches()
                .always(() -> Optional.ofNullable(built.get(openPage()))
                        .ifPresent(page -> page.watches().check()));
    }

    /** Adds a page, named by the message {@code app.page.NAME}, and returns its tab. */
    public ToggleButton add(String name, Page page) {
        pages.put(name, () -> {
            Watches watches = new Watches();
            return new Built(page.build(watches), watches);
        });
        ToggleButton tab = new ToggleButton(appearance.say("app.page." + name));
        tab.setId(split.getId() + "-" + name);
        tab.setMinWidth(Region.USE_PREF_SIZE);
        tab.setOnAction(pressed -> appearance.prefer(
                preferences -> preferences.openPages.put(split.getId(), tab.isSelected() ? name : "")));
        frameLoop.watches().on(() -> openPage().equals(name), tab::setSelected);
        tabs.getChildren().add(tab);
        return tab;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        return scroll;
    }

    private String openPage() {
        return appearance.preferences().openPages.getOrDefault(split.getId(), "");
    }

    private Orientation orientation() {
        return split.getWidth() > WIDE * split.getHeight() ? Orientation.HORIZONTAL : Orientation.VERTICAL;
    }

    private void arrange() {
        if (split.getItems().size() > 1) {
            dividers.put(split.getOrientation(), split.getDividerPositions()[0]);
            split.getItems().remove(1);
        }
        split.setOrientation(orientation());
        Supplier<Built> page = pages.get(openPage());
        if (page != null) {
            split.getItems()
                    .add(built.computeIfAbsent(openPage(), name -> page.get()).node());
            split.setDividerPositions(Objects.requireNonNull(dividers.get(orientation())));
        }
    }
}
