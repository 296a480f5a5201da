package glassroom.ui.controls;

import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button that shows only an icon. Its name is its tooltip, and what a screen reader gets. */
public final class IconButton extends Button {
    private final FontIcon icon = new FontIcon();

    public IconButton() {
        getStyleClass().addAll("button-icon", "flat");
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
        // A tooltip is a whole window, so it is made only when the mouse comes.
        setOnMouseEntered(
                entered -> setTooltip(Objects.requireNonNullElseGet(getTooltip(), () -> new Tooltip(getName()))));
    }

    public String getIcon() {
        return icon.getIconLiteral();
    }

    public void setIcon(String featherName) {
        icon.setIconLiteral("fth-" + featherName);
    }

    public String getName() {
        return getAccessibleText();
    }

    public void setName(String name) {
        setAccessibleText(name);
        setTooltip(null);
    }
}
