package glassroom.ui;

import glassroom.files.work.EarlierWork.Entry;
import glassroom.text.Text;
import java.util.List;
import javafx.application.Platform;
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
final class EarlierWorkDialog {
    private final Shell shell;
    private final ListView<Entry> list = new ListView<>();

    private EarlierWorkDialog(Shell shell, List<Entry> entries) {
        this.shell = shell;
        list.getItems().setAll(entries);
    }

    static void show(Shell shell) {
        shell.storage().listEarlierWork(entries -> new EarlierWorkDialog(shell, entries).open());
    }

    private void open() {
        double em = shell.look().em();
        Previews previews = new Previews(shell);
        list.setId("earlier");
        list.getStyleClass().add("earlier");
        list.setAccessibleText(shell.say("work.earlier"));
        list.setPlaceholder(Panes.paragraph(shell.say("work.earlier.none"), "text-muted", "page"));
        list.setCellFactory(view -> new EarlierWorkCell(shell, previews));
        list.getSelectionModel().selectFirst();
        double rows = Math.max(1, list.getItems().size()) * (Previews.HEIGHT_EM + 1.2) * em;
        list.setPrefSize(46 * em, Math.min(rows, shell.stage().getScene().getHeight() - 13 * em));
        VBox content = new VBox(8, Panes.paragraph(shell.say("work.earlier.use")), list);
        content.setPrefWidth(48 * em);
        VBox.setVgrow(list, Priority.ALWAYS);

        Dialog<ButtonType> dialog = Dialogs.create(shell, "work.earlier", content);
        Button bringBack = button(dialog, "work.earlier.bringBack", ButtonBar.ButtonData.OK_DONE);
        Button delete = button(dialog, "work.earlier.delete", ButtonBar.ButtonData.LEFT);
        bringBack.addEventFilter(ActionEvent.ACTION, pressed -> new Opener(shell).bringBack(selected()));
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
        dialog.setResizable(true);
        dialog.setOnHidden(closed -> previews.close());
        dialog.show();
        Platform.runLater(list::requestFocus);
    }

    private Button button(Dialog<ButtonType> dialog, String nameKey, ButtonBar.ButtonData role) {
        ButtonType type = new ButtonType(shell.say(nameKey), role);
        dialog.getDialogPane().getButtonTypes().add(type);
        Button button = (Button) dialog.getDialogPane().lookupButton(type);
        button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        return button;
    }

    private void askToDelete(Entry entry) {
        Runnable delete = () -> shell.attempt(() -> {
            shell.storage().earlierWork().ifPresent(earlier -> earlier.delete(entry));
            list.getItems().remove(entry);
        });
        Prompt.show(
                shell,
                "work.earlier",
                Text.of("work.earlier.delete.sure", EarlierWorkCell.time(entry)),
                "files.cancel",
                new Prompt.Choice("work.earlier.delete.now", delete));
    }

    private Entry selected() {
        return list.getSelectionModel().getSelectedItem();
    }
}
