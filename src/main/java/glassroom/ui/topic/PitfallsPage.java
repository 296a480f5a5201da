package glassroom.ui.topic;

import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.text.Text;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Notice;
import glassroom.ui.controls.Notices;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Watches;
import glassroom.ui.documents.Workspace;
import glassroom.ui.lesson.Drawer;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The topic's classic bugs: a switch for each, what it does, and an example in which it bites. */
record PitfallsPage(Workspace workspace, Appearance appearance, Notices notices) {

    Node build(Watches watches) {
        VBox list = new VBox();
        list.getStyleClass().add("page");
        Watches switches = new Watches();
        watches.on(() -> workspace.bench().topicState().topic(), topic -> {
            switches.clear();
            list.getChildren()
                    .setAll(topic.pitfalls().stream()
                            .map(pitfall -> entry(pitfall, switches))
                            .toList());
            list.getChildren().add(0, ownCodeNote(topic, switches));
        });
        watches.always(switches::check);
        return Drawer.scrolling(list);
    }

    private Node entry(Pitfall pitfall, Watches watches) {
        ToggleSwitch on = new ToggleSwitch();
        on.getStyleClass().add("bare");
        on.setId("pitfall-" + pitfall.id());
        on.setAccessibleText(appearance.say(pitfall.name()));
        watches.bind(
                on.selectedProperty(),
                () -> workspace.bench().topicState().setup().isOn(pitfall),
                wanted -> notices.attempt(() -> workspace.bench().settings().setPitfall(pitfall, wanted)));
        Hyperlink show = new Hyperlink(appearance.say("app.pitfall.show"));
        show.setId("show-" + pitfall.id());
        show.setOnAction(pressed -> demonstrate(pitfall));
        HBox head = new HBox(on, Panes.paragraph(appearance.say(pitfall.name()), "text-bold"), show);
        head.getStyleClass().add("row");
        return new VBox(head, Panes.paragraph(appearance.say(pitfall.advice()), "text-muted"));
    }

    /** Tells of changed settings, after any word that the command has given of replaced work. */
    private void demonstrate(Pitfall pitfall) {
        Optional<Notice> before = notices.current();
        workspace
                .bench()
                .settings()
                .demonstrate(pitfall)
                .ifPresent(changes -> notices.announce(notices.current()
                        .filter(told -> !before.equals(Optional.of(told)))
                        .map(told -> Text.formula("{0} {1}", told.text(), changes))
                        .orElse(changes)));
    }

    private Node ownCodeNote(Topic<?, ?> topic, Watches watches) {
        Hyperlink ours = new Hyperlink(appearance.say("editor.pitfalls.ours"));
        ours.setId("pitfalls-ours");
        ours.setMinWidth(Region.USE_PREF_SIZE);
        ours.setOnAction(pressed -> workspace.bench().code().setOn(topic, false));
        HBox note = new HBox(Panes.paragraph(appearance.say("editor.pitfalls.mine"), "text-bold"), ours);
        note.getStyleClass().add("row");
        watches.on(() -> workspace.bench().code().running(topic).isPresent(), own -> Panes.show(note, own));
        return note;
    }
}
