package glassroom.ui.controls;

import glassroom.text.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Dialogs in the window's own theme, type size and language. */
public record Dialogs(Stage window, Appearance appearance) {

    /** A dialog with a button that closes it. */
    public Dialog<ButtonType> create(String titleKey, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(window);
        // Under GTK, a modal dialog knocks a maximised window back to its smaller size.
        dialog.initModality(Modality.NONE);
        dialog.setTitle(appearance.say(titleKey));
        dialog.getDialogPane().setStyle(Styling.variables(appearance.options()));
        content.setStyle("-fx-padding: 1.2em 1.2em 0 1.2em");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(appearance.say("app.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        return dialog;
    }

    /** A dialog with a button that cancels it. */
    public Dialog<ButtonType> cancellable(String titleKey, Node content) {

        Dialog<ButtonType> dialog = create(titleKey, content);

        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(new ButtonType(appearance.say("files.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        return dialog;
    }

    /** The height of the window that the dialogs belong to. */
    public double ownerHeight() {
        return window.getScene().getHeight();
    }

    /** Asks the user to pick one of a list, which may be long. */
    public <T> void pick(String titleKey, List<T> options, Function<T, Text> name, Consumer<T> picked) {
        ListView<T> list = new ListView<>(FXCollections.observableArrayList(options));
        list.setId("options");
        list.getStyleClass().add("dense");
        list.setPrefSize(
                32 * appearance.options().em(), 22 * appearance.options().em());
        list.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T option, boolean empty) {
                super.updateItem(option, empty);
                setText(option == null ? null : appearance.say(name.apply(option)));
            }
        });
        list.getSelectionModel().selectFirst();
        Dialog<ButtonType> dialog = create(titleKey, new VBox(8, Panes.paragraph(appearance.say(titleKey)), list));
        ButtonType choose = new ButtonType(appearance.say("app.choose"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().add(choose);
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                dialog.setResult(choose);
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                dialog.setResult(choose);
            }
        });
        dialog.setOnHidden(closed -> {
            if (choose.equals(dialog.getResult())) {
                picked.accept(list.getSelectionModel().getSelectedItem());
            }
        });
        dialog.show();
        Platform.runLater(list::requestFocus);
    }
}
