package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.files.scenes.Launch;
import glassroom.trace.Listing.Line;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

class CodeWindowTest extends WindowRig {
    @Override
    Launch opening() {
        return opening("path");
    }

    @Test
    void aBreakpointHasOneDotAndItsLineIsLitWhenItStops() {
        clickOn("#topic-code");
        List<Line> lines = stepView().listing().lines();
        int clicked = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).text().contains("reach(next"))
                .findFirst()
                .orElseThrow();
        List<Node> rows =
                read(() -> List.copyOf(lookup("#lines").queryAs(VBox.class).getChildren()));
        interact(() -> dot(rows.get(clicked)).fire());
        clickOn("#lastStep");
        settle();

        assertThat(read(() -> rows.stream().filter(row -> dot(row).isSelected()).toList()))
                .containsExactly(rows.get(clicked));
        assertThat(stepView().step().label()).isEqualTo("open");
        assertThat(rows.get(clicked).getPseudoClassStates()).contains(PseudoClass.getPseudoClass("lit"));
    }

    private static ToggleButton dot(Node row) {
        return (ToggleButton) row.lookup(".breakpoint");
    }
}
