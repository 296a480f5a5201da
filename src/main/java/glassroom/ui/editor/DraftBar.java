package glassroom.ui.editor;

import glassroom.guard.Reference;
import glassroom.lesson.OpenEndedTopic;
import glassroom.playback.Draft;
import glassroom.text.Names;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Watches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.SystemUtils;
import org.controlsfx.control.SegmentedButton;

/** The row over a learner's code: whose code runs, the ways to start again, help, and Check. */
public final class DraftBar extends HBox {
    /** Makes the row, and offers its results and help on the shelf. */
    public DraftBar(Desk desk, StartMenu starts, Shelf shelf, Watches watches) {
        getStyleClass().addAll("row", "draft-bar");
        setMinSize(0, USE_PREF_SIZE);
        SegmentedButton whose = new SegmentedButton();
        whose.setMinWidth(USE_PREF_SIZE);
        Consumer<Boolean> mark = Panes.segments(
                whose,
                List.of(true, false),
                mine -> mine ? "run-mine" : "run-ours",
                mine -> desk.say(mine ? "editor.mine" : "editor.ours"),
                mine -> {
                    if (mine) {
                        desk.draft().filter(draft -> !draft.isOn()).ifPresent(desk.compiler()::switchOn);
                    } else {
                        desk.bench().code().setOn(desk.topic(), false);
                    }
                });
        BooleanSupplier isOn = () -> desk.draft().filter(Draft::isOn).isPresent();
        watches.on(() -> List.of(desk.subject(), isOn.getAsBoolean()), changed -> mark.accept(isOn.getAsBoolean()));

        MenuButton start = new MenuButton(desk.say("editor.start"));
        start.setId("start");
        start.setMinWidth(USE_PREF_SIZE);
        starts.fill(start);

        shelf.offer(Shelf.Item.HINTS, new Hints(desk, shelf)::build);
        shelf.offer(Shelf.Item.SOLUTION, none -> new SolutionView(desk).build());
        ToggleButton hint = toggle(desk, shelf, Shelf.Item.HINTS, watches);
        watches.on(() -> desk.draft().map(Draft::rung).isPresent(), hasRung -> Panes.show(hint, hasRung));

        shelf.offer(Shelf.Item.REFERENCE, none -> reference(desk));
        ToggleButton reference = toggle(desk, shelf, Shelf.Item.REFERENCE, watches);

        CheckRunner checks = new CheckRunner(desk, shelf, watches);
        shelf.offer(Shelf.Item.CHECK, checks::result);
        Button check = new Button(desk.say("editor.check"));
        check.setId("check-code");
        check.getStyleClass().add("accent");
        check.setMinWidth(USE_PREF_SIZE);
        check.setOnAction(pressed -> checks.ask());
        watches.on(desk::topic, topic -> Panes.show(check, !(topic instanceof OpenEndedTopic)));
        watches.on(() -> !isOn.getAsBoolean() || !desk.errors().isEmpty(), check::setDisable);

        // With large text these wrap, and are not cut short.
        FlowPane help = new FlowPane(hint, reference, check);
        help.setPrefWrapLength(0);
        setHgrow(help, Priority.ALWAYS);
        getChildren().addAll(whose, start, help);
    }

    private static ToggleButton toggle(Desk desk, Shelf shelf, Shelf.Item item, Watches watches) {
        ToggleButton button = new ToggleButton(desk.say("editor." + Names.of(item)));
        button.setId("open-" + Names.of(item));
        shelf.toggleWith(button, item, watches);
        return button;
    }

    private static Region reference(Desk desk) {
        List<Node> rows = new ArrayList<>();
        for (Reference.Entry entry : Reference.of(desk.topic().exercise())) {
            rows.add(Panes.paragraph(entry.name(), "type-name"));
            rows.add(Panes.paragraph(desk.say(entry.sentence())));
            FlowPane members = new FlowPane();
            members.getStyleClass().add("values");
            entry.members().forEach(member -> members.getChildren().add(new Label(member)));
            rows.add(members);
        }
        rows.add(Panes.paragraph("Java", "type-name"));
        Reference.notes().forEach(note -> rows.add(Panes.paragraph(desk.say(note))));
        rows.add(Panes.paragraph(desk.say("editor.keys", SystemUtils.IS_OS_MAC), "text-muted"));
        Region scroll = Shelf.scrolling(rows.toArray(Node[]::new));
        scroll.setId("reference");
        return scroll;
    }
}
