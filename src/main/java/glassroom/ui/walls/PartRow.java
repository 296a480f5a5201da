package glassroom.ui.walls;

import glassroom.files.maps.MapParts;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Styling;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** One tile or layer, by its index, in the list of what may be a wall. A click anywhere on it ticks it. */
final class PartRow extends ListCell<Integer> {
    private final Appearance appearance;
    private final WallPicker picker;
    private final CheckBox tick = new CheckBox();
    private final Rectangle swatch = new Rectangle();
    private final Label name = new Label();
    private final Label count = new Label();
    private final HBox row = new HBox(8, tick, swatch, name, count);

    PartRow(Appearance appearance, WallPicker picker) {
        this.appearance = appearance;
        this.picker = picker;
        tick.setFocusTraversable(false);
        swatch.setWidth(appearance.options().em());
        swatch.setHeight(appearance.options().em());
        name.setMaxWidth(Double.MAX_VALUE);
        name.setMnemonicParsing(false);
        HBox.setHgrow(name, Priority.ALWAYS);
        count.setMinWidth(Region.USE_PREF_SIZE);
        count.getStyleClass().add("text-muted");
        row.setAlignment(Pos.CENTER_LEFT);
        row.setMouseTransparent(true);
        // A long name is cut short, and never widens the list.
        setPrefWidth(0);
        setOnMouseClicked(click -> {
            if (getItem() != null) {
                picker.pick(getItem(), !picker.isPicked(getItem()));
            }
        });
    }

    @Override
    protected void updateItem(@Nullable Integer index, boolean empty) {
        super.updateItem(index, empty);
        if (index == null || index >= picker.parts().all().size()) {
            setGraphic(null);
            return;
        }
        MapParts.Part part = picker.parts().all().get(index);
        boolean wall = picker.isPicked(index);
        Style fill = wall ? Style.solid(Role.WALL) : picker.picture().fill(index);
        Role role = Objects.requireNonNull(fill.fill());
        tick.setSelected(wall);
        swatch.setFill(Styling.colour(appearance.options().theme().over(Role.FLOOR, role, fill.fillOpacity())));
        swatch.setStroke(Styling.colour(appearance.options().theme().fill(Role.GUIDE)));
        name.setText(appearance.say(picker.parts().title(part)));
        count.setText(appearance.say("maps.ask.cells", part.count(), part.count() == 1));
        setAccessibleText(appearance.say("maps.ask.row", name.getText(), count.getText(), wall));
        setGraphic(row);
    }
}
