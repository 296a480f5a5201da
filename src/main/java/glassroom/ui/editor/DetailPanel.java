package glassroom.ui.editor;

import glassroom.playback.Draft;
import glassroom.ui.controls.IconButton;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.SnugScroll;
import glassroom.ui.controls.Watches;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The room under the code, which holds one thing at a time: a check's result, hints, the reference or the variables. */
public final class DetailPanel extends VBox {
    /** What it can hold. */
    public enum Item {
        NOTHING,
        CHECK,
        HINTS,
        SOLUTION,
        REFERENCE,
        VARIABLES
    }

    private final CodeContext context;
    private final Map<Item, Function<Watches, Region>> makers = new EnumMap<>(Item.class);
    private final Watches contents = new Watches();
    private Item item = Item.NOTHING;

    public DetailPanel(CodeContext context, Watches watches) {
        this.context = context;
        setId("details");
        setMinHeight(0);
        watches.on(
                () -> List.of(
                        context.subject(),
                        context.draft().isPresent(),
                        context.draft().map(Draft::rung)),
                another -> open(Item.NOTHING));
        watches.on(this::item, this::fill);
        watches.always(contents::check);
    }

    public void offer(Item offered, Function<Watches, Region> maker) {
        makers.put(offered, maker);
    }

    public Item item() {
        return item;
    }

    public void open(Item wanted) {
        item = wanted;
        context.frameLoop().changed();
    }

    /** Makes a button open an item, and shut it again. */
    public void toggleWith(ToggleButton button, Item toggled, Watches watches) {
        watches.bind(button.selectedProperty(), () -> item == toggled, on -> open(on ? toggled : Item.NOTHING));
    }

    /** A column that scrolls once it is higher than its room. */
    public static ScrollPane scrolling(Node... rows) {
        VBox column = new VBox(rows);
        column.getStyleClass().add("detail-rows");
        ScrollPane scroll = new SnugScroll();
        scroll.setContent(column);
        return scroll;
    }

    private void fill(Item shown) {
        contents.clear();
        Function<Watches, Region> maker = makers.get(shown);
        Panes.show(this, maker != null);
        getChildren().clear();
        if (maker != null) {
            IconButton close = new IconButton();
            close.setId("shut-details");
            close.setIcon("x");
            close.setName(context.say("app.close"));
            close.setOnAction(pressed -> open(Item.NOTHING));
            Region content = maker.apply(contents);
            content.setPrefWidth(0);
            HBox row = new HBox(content, close);
            HBox.setHgrow(content, Priority.ALWAYS);
            row.setMinHeight(0);
            getChildren().add(row);
        }
    }
}
