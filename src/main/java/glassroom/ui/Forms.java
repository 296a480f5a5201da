package glassroom.ui;

import glassroom.files.export.Worksheet;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Numerals;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.playback.Playback;
import glassroom.text.BadInput;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The small dialogs of the File menu. */
final class Forms {
    private static final int USUAL_STRETCH_TICKS = 10 * Game.TICKS_PER_SECOND;

    private Forms() {}

    static Dialog<ButtonType> cancellable(Shell shell, String titleKey, Node content) {

        Dialog<ButtonType> dialog = Dialogs.create(shell, titleKey, content);

        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(new ButtonType(shell.say("files.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        return dialog;
    }

    static void askTitle(Shell shell) {
        TextField title = field("title", shell.title());
        title.setPrefColumnCount(30);
        ask(shell, "files.title", new VBox(8, labelling(title, shell.say("files.title.use")), title), title, () -> {
            String tidy = shell.sceneOnShow().titled(title.getText()).title();
            shell.ownDocument().ifPresent(document -> document.retitle(tidy));
            shell.changed();
            return () -> {};
        });
    }

    /** Asks for the first and the last tick, starting from the seconds that led up to the one on show. */
    static void askStretch(Shell shell, BiConsumer<Integer, Integer> then) {
        Playback<?> playback = shell.bench().playback();
        int first = playback.recording().firstTick();
        int last = playback.recording().end().tick();
        int to = playback.frame().tick() == first
                ? Math.min(last, first + USUAL_STRETCH_TICKS)
                : playback.frame().tick();
        TextField start = field("start", seconds(Math.max(first, to - USUAL_STRETCH_TICKS)));
        TextField end = field("end", seconds(to));
        String startName = shell.say("files.stretch.from");
        String endName = shell.say("files.stretch.to");
        VBox rows = new VBox(8, labelling(start, startName), start, labelling(end, endName), end);
        rows.getChildren()
                .add(Panes.paragraph(shell.say("files.stretch.range", seconds(first), seconds(last)), "text-muted"));
        ask(shell, "files.stretch", rows, start, () -> {
            int from = tick(startName, start, first, last);
            int until = tick(endName, end, from, last);
            return () -> then.accept(from, until);
        });
    }

    /** Asks for a worksheet's seed and its number of problems. */
    static void askWorksheet(Shell shell, BiConsumer<Integer, Integer> then) {
        TextField count = field("count", Integer.toString(Worksheet.USUAL_COUNT));
        TextField seed =
                field("seed", Integer.toString(1 + shell.freshDice().roll().nextInt(999)));
        String countName = shell.say("files.worksheet.count");
        String seedName = shell.say("files.worksheet.seed");
        VBox rows = new VBox(8, labelling(count, countName), count, labelling(seed, seedName), seed);
        rows.getChildren().add(Panes.paragraph(shell.say("files.worksheet.seed.use"), "text-muted"));
        ask(shell, "files.worksheet", rows, count, () -> {
            int problems = Worksheet.COUNT.read(countName, count.getText());
            int edition = Type.Whole.ANY.read(seedName, seed.getText());
            return () -> then.accept(edition, problems);
        });
    }

    /** @param check reads the form, and returns what to do once it has closed; a complaint keeps the form open */
    private static void ask(Shell shell, String titleKey, VBox form, Node first, Supplier<Runnable> check) {
        Dialog<ButtonType> dialog = cancellable(shell, titleKey, form);
        ButtonType accept = new ButtonType(shell.say("files.accept"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().add(accept);
        Label complaint = Panes.paragraph("", "danger");
        complaint.setId("complaint");
        Panes.show(complaint, false);
        form.getChildren().add(complaint);
        form.setPrefWidth(32 * shell.look().em());
        dialog.getDialogPane().lookupButton(accept).addEventFilter(ActionEvent.ACTION, pressed -> {
            try {
                Platform.runLater(check.get());
            } catch (BadInput bad) {
                pressed.consume();
                Panes.show(complaint, true);
                complaint.setText(shell.say(bad.text()));
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
            }
        });
        dialog.show();
        first.requestFocus();
    }

    /** Two decimals tell every tick apart. */
    private static String seconds(int tick) {
        return Numerals.write(Math.rint(100.0 * tick / Game.TICKS_PER_SECOND) / 100);
    }

    private static int tick(String name, TextField field, int least, int most) {
        Type<Double> range = Types.decimal(Double.parseDouble(seconds(least)), Double.parseDouble(seconds(most)), 0.01);
        return (int) Math.round(range.read(name, field.getText()) * Game.TICKS_PER_SECOND);
    }

    private static TextField field(String id, String text) {
        TextField field = new TextField(text);
        field.setId(id);
        return field;
    }

    private static Label labelling(Node control, String text) {
        Label label = Panes.paragraph(text);
        label.setLabelFor(control);
        return label;
    }
}
