package glassroom.ui.controls;

import glassroom.text.Text;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.layout.VBox;

/** A question in a small dialog, with a button for each answer. */
public record Prompt(Appearance appearance, Dialogs dialogs) {
    public record Choice(String nameKey, Runnable action) {}

    /** Enter picks the last of several choices, so that one should be safe. Of a single one, it picks none. */
    public Dialog<ButtonType> show(String titleKey, Text question, String cancelKey, Choice... choices) {
        VBox content = new VBox(Panes.paragraph(appearance.say(question)));
        content.setId("prompt");
        content.setPrefWidth(34 * appearance.options().em());
        return show(titleKey, content, cancelKey, choices);
    }

    /** The same, for a question that is more than words. */
    public Dialog<ButtonType> show(String titleKey, Node content, String cancelKey, Choice... choices) {
        Dialog<ButtonType> dialog = dialogs.modal(titleKey, content, cancelKey);
        Map<ButtonType, Runnable> actions = new LinkedHashMap<>();
        for (Choice choice : choices) {
            boolean usual = choices.length > 1 && choice.equals(choices[choices.length - 1]);
            ButtonBar.ButtonData role = usual ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT;
            actions.put(new ButtonType(appearance.say(choice.nameKey()), role), choice.action());
        }
        DialogPane pane = dialog.getDialogPane();
        ButtonType cancel = pane.getButtonTypes().get(0);
        pane.getButtonTypes().addAll(0, actions.keySet());
        dialog.resultProperty()
                .addListener((property, none, picked) ->
                        Optional.ofNullable(actions.get(picked)).ifPresent(Platform::runLater));
        dialog.show();
        pane.lookupButton(choices.length > 1 ? pane.getButtonTypes().get(choices.length - 1) : cancel)
                .requestFocus();
        return dialog;
    }
}
