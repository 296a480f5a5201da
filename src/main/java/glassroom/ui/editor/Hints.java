package glassroom.ui.editor;

import glassroom.lesson.code.Rung;
import glassroom.playback.Draft;
import glassroom.text.Text;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Watches;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;

/** The hints of a draft's rung, one at a time, and after the last of them our solution. */
record Hints(Desk desk, Shelf shelf) {
    /** More than there is room for, so that the solution gets all that the shelf may have. */
    private static final double TALL = 2000;

    Region hints(Watches watches) {
        if (given().isEmpty()) {
            desk.bench().code().nextHint(desk.topic());
        }
        VBox given = new VBox();
        given.setId("code-hints");
        Hyperlink more = new Hyperlink();
        more.setId("more-help");
        more.setOnAction(pressed -> {
            if (given().size() < Rung.HINTS) {
                desk.bench().code().nextHint(desk.topic());
            } else {
                shelf.open(Shelf.Item.SOLUTION);
            }
        });
        ScrollPane scroll = Shelf.scrolling(given, more);
        given.heightProperty().addListener(grown -> scroll.setVvalue(1));
        watches.on(this::given, hints -> {
            given.getChildren()
                    .setAll(IntStream.range(0, hints.size())
                            .mapToObj(index -> Panes.paragraph(
                                    desk.say("editor.hint.numbered", index + 1, Rung.HINTS, hints.get(index)),
                                    index == hints.size() - 1 ? "latest-hint" : "text-muted"))
                            .toList());
            more.setText(desk.say(hints.size() < Rung.HINTS ? "editor.hint.next" : "editor.hint.solution"));
        });
        return scroll;
    }

    /** Our code to read or copy from, at the first method that the rung leaves to the learner. */
    Region solution() {
        SourceArea area = new SourceArea(desk.appearance(), desk.notices());
        area.setId("solution");
        area.setAccessibleText(desk.say("editor.solution"));
        area.setEditable(false);
        area.replaceText(desk.starters(desk.topic()).ours().stripTrailing());
        area.highlight(desk.topic().roles(), List.of());
        area.moveTo(0);
        List<String> emptied = desk.draft().map(Draft::rung).map(Rung::emptied).orElse(List.of());
        area.showParagraphAtTop(IntStream.range(0, area.getParagraphs().size())
                .filter(line -> area.getText(line).contains("static ")
                        && emptied.stream().anyMatch(name -> area.getText(line).contains(" " + name + "(")))
                .findFirst()
                .orElse(0));
        Region scroll = new VirtualizedScrollPane<>(area);
        scroll.setPrefHeight(TALL);
        scroll.setMinHeight(0);
        VBox solution = new VBox(Panes.paragraph(desk.say("editor.solution"), "text-bold"), scroll);
        solution.getStyleClass().add("shelved");
        return solution;
    }

    private List<Text> given() {
        return desk.draft()
                .flatMap(draft -> Optional.ofNullable(draft.rung())
                        .map(rung -> rung.hints(draft.topic()).subList(0, draft.hints())))
                .orElse(List.of());
    }
}
