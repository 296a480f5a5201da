package glassroom.contract;

import glassroom.math.Box;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Layout.PaintedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds what makes a painted picture hard to read. */
public final class Legibility {
    /** Boxes may touch, and are a little larger than their letters. */
    private static final double SLACK_PX = 0.75;

    private Legibility() {}

    public record Fault(String kind, String text) {}

    public static List<Fault> faults(Layout layout, Box canvas, double em) {
        List<Fault> faults = new ArrayList<>();
        List<PaintedText> texts = layout.texts().stream()
                .sorted(Comparator.comparingDouble(text -> text.box().y()))
                .toList();
        for (int i = 0; i < texts.size(); i++) {
            PaintedText text = texts.get(i);
            Box inked = text.box().grown(-SLACK_PX);
            if (13 * text.type().size() < 12 * em) {
                faults.add(new Fault("text under the minimum", text.text()));
            }
            if (!canvas.holds(inked)) {
                faults.add(new Fault("text leaves the canvas", text.text()));
            }
            for (int j = i + 1; j < texts.size() && texts.get(j).box().y() < inked.bottom(); j++) {
                if (inked.overlaps(texts.get(j).box().grown(-SLACK_PX))) {
                    faults.add(new Fault(
                            "text over text", text.text() + " | " + texts.get(j).text()));
                }
            }
        }
        for (Box plate : layout.plates()) {
            if (layout.focus().stream().anyMatch(plate::overlaps)) {
                faults.add(new Fault("label over the focus", textOn(plate, texts)));
            }
            if (layout.plates().stream().filter(plate::overlaps).count() > 1) {
                faults.add(new Fault("label over a label", textOn(plate, texts)));
            }
        }
        layout.omissions().forEach(omission -> faults.add(new Fault(describe(omission.kind()), omission.text())));
        return faults;
    }

    private static String describe(Layout.Omission.Kind kind) {
        return switch (kind) {
            case LABEL -> "label left out";
            case CARD_ROW -> "card row left out";
            case LETTERING -> "lettering under the minimum";
            case CLIPPED -> "text leaves its panel";
        };
    }

    private static String textOn(Box plate, List<PaintedText> texts) {
        return texts.stream()
                .filter(text -> plate.holds(text.box()))
                .map(PaintedText::text)
                .collect(Collectors.joining());
    }
}
