package glassroom.ui.topic;

import glassroom.picture.Role;
import glassroom.playback.stepping.StepView;
import glassroom.text.Text;
import glassroom.trace.Values;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Styling;
import glassroom.ui.controls.Watches;
import glassroom.ui.editor.CodeContext;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.apache.commons.lang3.StringUtils;

/** The values at the step on show, in their colours. Those that the step changed are lit. */
final class ValueChips {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final CodeContext context;
    private final Pane holder;
    private final int longest;
    private Values before = Values.NONE;

    /** Keeps a pane filled. A learner's value is cut short at {@code longest} characters. */
    ValueChips(CodeContext context, Pane holder, int longest, Watches watches) {
        this.context = context;
        this.holder = holder;
        this.longest = longest;
        watches.on(
                () -> context.stepView().map(StepView::step),
                changed -> context.stepView().ifPresent(this::show));
    }

    private void show(StepView stepView) {
        Values now = shown(
                stepView.step().values(),
                stepView.isOwnCode() ? Set.of() : stepView.topic().unlistedValues());
        List<Node> chips = holder.getChildren();
        while (chips.size() < now.asMap().size()) {
            chips.add(Panes.paragraph(""));
        }
        chips.subList(now.asMap().size(), chips.size()).clear();
        Iterator<Node> next = chips.iterator();
        now.asMap().forEach((name, value) -> {
            Label chip = (Label) next.next();
            // Two decimals would make 1/60 look like 1/50.
            boolean small = value instanceof Double number && number != 0 && Math.abs(number) < 0.1;
            String whole = context.appearance().say(Text.formula(small ? "{0} = {1:4}" : "{0} = {1}", name, value));
            chip.setText(stepView.isOwnCode() ? StringUtils.abbreviate(whole, "…", longest) : whole);
            chip.setStyle(
                    "-fx-text-fill: " + Styling.ink(stepView.topic().roles().getOrDefault(name, Role.INK)));
            chip.pseudoClassStateChanged(
                    LIT, !Objects.equals(value, before.asMap().get(name)));
        });
        before = now;
    }

    /** Leaves out the unlisted values, and gives an empty list its brackets, since it has no items to show. */
    static Values shown(Values values, Set<String> unlisted) {
        Values shown = Values.NONE;
        for (String name : values.asMap().keySet()) {
            Object value = values.asMap().get(name);
            if (!unlisted.contains(name)) {
                shown = shown.and(name, value instanceof Collection<?> items && items.isEmpty() ? "[]" : value);
            }
        }
        return shown;
    }
}
