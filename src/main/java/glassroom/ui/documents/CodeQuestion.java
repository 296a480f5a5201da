package glassroom.ui.documents;

import glassroom.lesson.Topic;
import glassroom.lesson.code.Program;
import glassroom.text.Text;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Dialogs;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Prompt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows all the code in someone else's file, and asks whether it may run. Nothing is compiled meanwhile. */
record CodeQuestion(Appearance appearance, Dialogs dialogs) {
    /** These would hide or reorder what the compiler reads. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\n\\t]]");

    private record Piece(Text name, String source) {}

    /**
     * Exactly one of the two hears how it ends.
     *
     * @param code oldest first
     * @param answered hears whether the code may run
     */
    void ask(Text question, List<Program<?, ?>> code, Consumer<Boolean> answered, Runnable cancelled) {
        double em = appearance.options().em();
        TextArea source = new TextArea();
        source.setId("offered-code");
        source.setEditable(false);
        source.setWrapText(true);
        source.setAccessibleText(appearance.say("work.code.ask"));
        HBox.setHgrow(source, Priority.ALWAYS);
        ListView<Piece> list = list(pieces(code));
        list.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, piece) -> source.setText(piece == null ? "" : visible(piece.source())));
        list.getSelectionModel().selectFirst();
        list.setMinWidth(15 * em);
        list.setPrefWidth(15 * em);
        HBox row = new HBox(0.6 * em, list, source);
        row.setPrefHeight(Math.min(34 * em, dialogs.room().getHeight() - 16 * em));
        VBox content = new VBox(
                0.6 * em,
                Panes.paragraph(appearance.say(question)),
                Panes.paragraph(appearance.say("work.code.ask.limits"), "text-muted"),
                row);
        content.setPrefWidth(Math.min(72 * em, dialogs.room().getWidth()));
        Dialog<ButtonType> dialog = new Prompt(appearance, dialogs)
                .show(
                        "work.code.ask",
                        content,
                        "files.cancel",
                        new Prompt.Choice("work.code.run", () -> answered.accept(true)),
                        new Prompt.Choice("work.code.dontRun", () -> answered.accept(false)));
        dialog.setOnHidden(closed -> {
            if (dialog.getResult() == null || dialog.getResult().getButtonData().isCancelButton()) {
                cancelled.run();
            }
        });
    }

    private ListView<Piece> list(List<Piece> pieces) {
        ListView<Piece> list = new ListView<>(FXCollections.observableArrayList(pieces));
        list.setId("offered-versions");
        list.getStyleClass().add("dense");
        list.setAccessibleText(appearance.say("work.code.versions"));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Piece piece, boolean empty) {
                super.updateItem(piece, empty);
                setText(piece == null ? null : appearance.say(piece.name()));
            }
        });
        return list;
    }

    /** Each topic's latest version comes first, so that none is out of sight below another's hundreds. */
    private static List<Piece> pieces(List<Program<?, ?>> code) {
        List<Piece> latest = new ArrayList<>();
        List<Piece> earlier = new ArrayList<>();
        Map<Topic<?, ?>, List<Program<?, ?>>> byTopic = new LinkedHashMap<>();
        code.forEach(program -> byTopic.computeIfAbsent(program.topic(), any -> new ArrayList<>())
                .add(program));
        byTopic.forEach((topic, versions) -> {
            latest.add(new Piece(
                    topic.text("name"), versions.get(versions.size() - 1).source()));
            for (int number = versions.size() - 1; number > 0; number--) {
                earlier.add(new Piece(
                        Text.of("work.code.version", topic.text("name"), number),
                        versions.get(number - 1).source()));
            }
        });
        return Stream.concat(latest.stream(), earlier.stream()).toList();
    }

    private static String visible(String source) {
        return UNSEEN.matcher(source)
                .replaceAll(letter -> "‹U+%04X›".formatted(letter.group().codePointAt(0)));
    }
}
