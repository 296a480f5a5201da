package glassroom.ui.documents;

import glassroom.files.work.EarlierWork.Entry;
import glassroom.text.Text;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Dialogs;
import glassroom.ui.controls.Notices;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Prompt;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The list of earlier work, from which any entry can be brought back. */
public final class EarlierWorkDialog {
    private final Appearance appearance;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Storage storage;
    private final Opener opener;
    private final ListView<Entry> list = new ListView<>();

    public EarlierWorkDialog(Appearance appearance, Notices notices, Dialogs dialogs, Storage storage, Opener opener) {
        this.appearance = appearance;
        this.notices = notices;
        this.dialogs = dialogs;
        this.storage = storage;
        this.opener = opener;
    }

    public void show() {
        storage.listEarlierWork(entries -> {
            list.getItems().setAll(entries);
            open();
        });
    }

    private void open() {
        double em = appearance.options().em();
        Previews previews = new Previews(appearance, storage);
        list.setId("earlier");
        list.getStyleClass().add("earlier");
        list.setAccessibleText(appearance.say("work.earlier"));
        list.setPlaceholder(Panes.paragraph(appearance.say("work.earlier.none"), "text-muted", "page"));
        list.setCellFactory(view -> new EarlierWorkCell(appearance, previews, view));
        list.getSelectionModel().selectFirst();
        double rows = Math.max(1, list.getItems().size()) * (Previews.HEIGHT_EM + 1.2) * em + em;
        list.setPrefSize(46 * em, Math.min(rows, 0.9 * dialogs.room().getHeight() - 10 * em));
        VBox content = new VBox(8, Panes.paragraph(appearance.say("work.earlier.use")), list);
        content.setPrefWidth(48 * em);
        VBox.setVgrow(list, Priority.ALWAYS);

        Dialog<ButtonType> dialog = dialogs.modal("work.earlier", content, "app.close");
        Button bringBack = button(dialog, "work.earlier.bringBack", ButtonBar.ButtonData.OK_DONE);
        Button delete = button(dialog, "work.earlier.delete", ButtonBar.ButtonData.LEFT);
        ReadOnlyObjectProperty<Entry> selected = list.getSelectionModel().selectedItemProperty();
        bringBack.disableProperty().bind(selected.isNull().or(previews.isUnreadable(selected)));
        delete.disableProperty().bind(selected.isNull());
        bringBack.addEventFilter(ActionEvent.ACTION, pressed -> opener.bringBack(selected()));
        delete.addEventFilter(ActionEvent.ACTION, pressed -> {
            pressed.consume();
            askToDelete(selected());
        });
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && click.getButton() == MouseButton.PRIMARY) {
                bringBack.fire();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            switch (key.getCode()) {
                case ENTER -> bringBack.fire();
                case DELETE -> delete.fire();
                case ESCAPE -> dialog.close();
                default -> {}
            }
        });

        dialog.setOnHidden(closed -> previews.close());
        dialogs.showResizable(dialog);
        Platform.runLater(list::requestFocus);
    }

    private Button button(Dialog<ButtonType> dialog, String nameKey, ButtonBar.ButtonData role) {
        ButtonType type = new ButtonType(appearance.say(nameKey), role);
        dialog.getDialogPane().getButtonTypes().add(type);
        return (Button) dialog.getDialogPane().lookupButton(type);
    }

    private void askToDelete(Entry entry) {
        Runnable delete = () -> notices.attempt(() -> {
            storage.earlierWork().ifPresent(earlier -> earlier.delete(entry));
            list.getItems().remove(entry);
        });
        new Prompt(appearance, dialogs)
                .show(
                        "work.earlier",
                        Text.of("work.earlier.delete.sure", EarlierWorkCell.time(entry)),
                        "files.cancel",
                        new Prompt.Choice("work.earlier.delete.now", delete));
    }

    private Entry selected() {
        return list.getSelectionModel().getSelectedItem();
    }
}
