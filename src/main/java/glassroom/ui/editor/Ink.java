package glassroom.ui.editor;

import glassroom.picture.Role;
import glassroom.ui.controls.Styling;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** How a word of code is drawn: by style classes, or in the colour of a role. */
public record Ink(String styleClasses, @Nullable Role role) {
    public static final Ink PLAIN = new Ink("plain", null);
    public static final Ink KEYWORD = new Ink("keyword", null);
    public static final Ink COMMENT = new Ink("comment", null);

    /** Styles a piece of text. */
    public <T extends Node> T on(T word) {
        word.getStyleClass().addAll(("word " + styleClasses).split(" ", -1));
        if (role != null) {
            word.setStyle("-fx-fill: " + Styling.ink(role));
        }
        return word;
    }

    Ink and(String styleClass) {
        return new Ink(styleClasses + " " + styleClass, role);
    }
}
