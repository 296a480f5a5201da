package glassroom.ui;

import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.settings.Setting;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** A lesson's settings, each with its control, and a button that resets them all. */
final class SettingsPage {
    private SettingsPage() {}

    static Node build(Shell shell, Supplier<Lesson> lesson, Supplier<List<Setting<?>>> shown, Watches watches) {
        GridPane form = new GridPane();
        form.getStyleClass().addAll("page", "form");
        ColumnConstraints names = new ColumnConstraints();
        names.setPercentWidth(42);
        ColumnConstraints controls = new ColumnConstraints();
        controls.setPercentWidth(58);
        form.getColumnConstraints().addAll(names, controls);
        Watches fields = new Watches();
        watches.on(shown, settings -> {
            fields.clear();
            form.getChildren().clear();
            Fields maker = new Fields(shell, lesson.get(), fields);
            for (Setting<?> setting : settings) {
                if (setting.place() == Setting.Place.PANEL) {
                    form.addRow(form.getRowCount(), Panes.paragraph(shell.say(setting.title())), maker.full(setting));
                }
            }
            if (form.getChildren().isEmpty()) {
                form.add(Panes.paragraph(shell.say("app.page.noSettings"), "text-muted"), 0, 0);
            }
            Button reset =
                    new Button(shell.say(lesson.get() instanceof Game ? "app.menu.resetGame" : "app.menu.resetTopic"));
            reset.setOnAction(pressed -> shell.bench().settings().reset(lesson.get()));
            form.add(reset, 1, form.getRowCount());
        });
        watches.always(fields::check);
        return Drawer.scrolling(form);
    }
}
