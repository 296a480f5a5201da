package glassroom.ui;

import glassroom.lesson.Lesson;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Pane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls that a lesson declares for beside its picture: featured settings, overlays, tools and actions. */
final class LessonBar {
    /** More actions than this go into a menu. */
    private static final int MOST_BUTTONS = 3;

    private final Shell shell;
    private final Pane holder;
    private final Watches watches = new Watches();
    private final List<Node> added = new ArrayList<>();
    private String tool = "";

    /** Adds its controls after those that the holder has already. */
    LessonBar(Shell shell, Supplier<Lesson> lesson, Pane holder) {
        this.shell = shell;
        this.holder = holder;
        shell.watches().on(lesson, this::build);
        shell.watches().always(watches::check);
    }

    String tool() {
        return tool;
    }

    private void build(Lesson lesson) {
        watches.clear();
        holder.getChildren().removeAll(added);
        added.clear();
        Fields fields = new Fields(shell, lesson, watches);
        List<Setting<?>> overlays = placed(lesson, Place.OVERLAYS);
        if (!overlays.isEmpty()) {
            MenuButton show = menu(shell.say("app.bar.show"), Feather.EYE);
            show.setId(lesson.id() + "-show");
            overlays.forEach(overlay -> show.getItems().add(fields.menuItem(overlay)));
        }
        placed(lesson, Place.TOOLBAR).forEach(setting -> added.add(fields.compact(setting)));
        tool = lesson.tools().stream().findFirst().orElse("");
        if (lesson.tools().size() > 1) {
            MenuButton tools = menu("", Feather.EDIT_3);
            tools.setId(lesson.id() + "-tools");
            watches.on(
                    this::tool, Panes.choices(tools, lesson.tools(), id -> shell.say(lesson.text("tool." + id)), id -> {
                        tool = id;
                        shell.changed();
                    }));
        }
        actions(lesson);
        holder.getChildren().addAll(added);
    }

    private void actions(Lesson lesson) {
        MenuButton more =
                lesson.actions().size() > MOST_BUTTONS ? menu(shell.say("app.bar.actions"), Feather.ZAP) : null;
        for (String id : lesson.actions()) {
            String name = shell.say(lesson.text("action." + id));
            Runnable action = () -> {
                shell.attempt(() -> shell.bench().touch(lesson, new Gesture.Action(id)));
                shell.bench().letGo();
            };
            if (more == null) {
                Button button = new Button(name);
                button.setId(lesson.id() + "-" + id);
                button.setOnAction(pressed -> action.run());
                added.add(button);
            } else {
                more.getItems().add(Panes.item(name, action));
            }
        }
    }

    private MenuButton menu(String name, Feather icon) {
        MenuButton menu = new MenuButton(name, new FontIcon(icon));
        added.add(menu);
        return menu;
    }

    private static List<Setting<?>> placed(Lesson lesson, Place place) {
        return lesson.settings().stream()
                .filter(setting -> setting.place() == place)
                .toList();
    }
}
