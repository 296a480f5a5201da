package glassroom.ui.editor;

import glassroom.picture.Role;
import glassroom.ui.controls.Styling;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** How a word of code is drawn: by style classes, or in the colour of a role. */
public record WordStyle(String styleClasses, @Nullable Role role) {
    public static final WordStyle PLAIN = new WordStyle("plain", null);
    public static final WordStyle KEYWORD = new WordStyle("keyword", null);
    public static final WordStyle COMMENT = new WordStyle("comment", null);

    /** Styles a piece of text. */
    public <T extends Node> T on(T word) {
        word.getStyleClass().addAll(("word " + styleClasses).split(" ", -1));
        if (role != null) {
            word.setStyle("-fx-fill: " + Styling.ink(role));
        }
        return word;
    }

    WordStyle and(String styleClass) {
        return new WordStyle(styleClasses + " " + styleClass, role);
    }
}
