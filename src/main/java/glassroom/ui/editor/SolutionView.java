package glassroom.ui.editor;

import glassroom.lesson.code.Rung;
import glassroom.playback.Draft;
import glassroom.ui.controls.Panes;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;

/** Our solution, to read or copy from under the learner's own text. */
record SolutionView(CodeContext context) {
    /** More than there is room for, so that the solution gets all that the details may have. */
    private static final double TALL = 2000;

    /** It opens at the first method that the rung leaves to the learner. */
    Region build() {
        SourceArea area = new SourceArea(context.appearance(), context.notices());
        area.setId("solution");
        area.setAccessibleText(context.say("editor.solution"));
        area.setEditable(false);
        area.replaceText(context.starters(context.topic()).ours().stripTrailing());
        area.highlight(context.topic().roles(), List.of());
        area.moveTo(0);
        List<String> emptied =
                context.draft().map(Draft::rung).map(Rung::emptied).orElse(List.of());
        area.showParagraphAtTop(IntStream.range(0, area.getParagraphs().size())
                .filter(line -> area.getText(line).contains("static ")
                        && emptied.stream().anyMatch(name -> area.getText(line).contains(" " + name + "(")))
                .findFirst()
                .orElse(0));
        Region scroll = new VirtualizedScrollPane<>(area);
        scroll.setPrefHeight(TALL);
        scroll.setMinHeight(0);
        VBox solution = new VBox(Panes.paragraph(context.say("editor.solution"), "text-bold"), scroll);
        solution.getStyleClass().add("detail-rows");
        return solution;
    }
}
