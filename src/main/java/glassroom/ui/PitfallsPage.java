package glassroom.ui;

import glassroom.lesson.settings.Pitfall;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The topic's classic bugs: a switch for each, what it does, and an example in which it bites. */
final class PitfallsPage {
    private PitfallsPage() {}

    static Node build(Shell shell, Watches watches) {
        VBox list = new VBox();
        list.getStyleClass().add("page");
        Watches switches = new Watches();
        watches.on(() -> shell.bench().topicState().topic(), topic -> {
            switches.clear();
            list.getChildren()
                    .setAll(topic.pitfalls().stream()
                            .map(pitfall -> entry(shell, pitfall, switches))
                            .toList());
        });
        watches.always(switches::check);
        return Drawer.scrolling(list);
    }

    private static Node entry(Shell shell, Pitfall pitfall, Watches watches) {
        ToggleSwitch on = new ToggleSwitch();
        on.getStyleClass().add("bare");
        on.setId("pitfall-" + pitfall.id());
        on.setAccessibleText(shell.say(pitfall.name()));
        watches.bind(
                on.selectedProperty(),
                () -> shell.bench().topicState().setup().isOn(pitfall),
                wanted -> shell.attempt(() -> shell.bench().settings().setPitfall(pitfall, wanted)));
        Hyperlink show = new Hyperlink(shell.say("app.pitfall.show"));
        show.setId("show-" + pitfall.id());
        show.setOnAction(pressed -> shell.bench().settings().demonstrate(pitfall));
        HBox head = new HBox(on, Panes.paragraph(shell.say(pitfall.name()), "text-bold"), show);
        head.getStyleClass().add("row");
        return new VBox(head, Panes.paragraph(shell.say(pitfall.advice()), "text-muted"));
    }
}
