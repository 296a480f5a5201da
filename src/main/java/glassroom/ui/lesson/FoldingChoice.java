package glassroom.ui.lesson;

import glassroom.ui.controls.Panes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** A choice in a toolbar. It shows all its options while there is room, and else folds into a menu. */
final class FoldingChoice extends HBox {
    private final Node open;
    private final Node folded;

    FoldingChoice(Node open, Node folded) {
        super(open, folded);
        this.open = open;
        this.folded = folded;
        setAlignment(Pos.CENTER_LEFT);
        setFolded(false);
    }

    /** Folds as few of a bar's choices as will keep it to one row, the widest first. */
    static void fit(FlowPane bar) {
        double room = bar.getWidth() - bar.snappedLeftInset() - bar.snappedRightInset() + Math.ceil(bar.getHgap());
        List<FoldingChoice> choices = new ArrayList<>();
        for (Node control : bar.getChildren()) {
            if (control instanceof FoldingChoice choice) {
                choices.add(choice);
            }
            room -= width(control instanceof FoldingChoice choice ? choice.open : control) + Math.ceil(bar.getHgap());
        }
        choices.sort(Comparator.comparingDouble(choice -> -width(choice.open)));
        for (FoldingChoice choice : choices) {
            boolean fold = room < 0;
            choice.setFolded(fold);
            room += fold ? width(choice.open) - width(choice.folded) : 0;
        }
    }

    private void setFolded(boolean wanted) {
        Panes.show(open, !wanted);
        Panes.show(folded, wanted);
    }

    private static double width(Node control) {
        return Math.ceil(control.prefWidth(-1));
    }
}
