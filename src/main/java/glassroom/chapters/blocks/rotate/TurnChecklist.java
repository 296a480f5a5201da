package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Rotation.Label;
import glassroom.algo.blocks.TurnResult;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Moment;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The card beside the well: the two mirrorings, and then the offsets with their verdicts. */
record TurnChecklist(RotationProgress rotation) {
    private static final double WIDTH_EMS = 12.5;

    Card card() {
        Moment<RotateInput, TurnResult> moment = rotation.moment();
        List<Row> rows = new ArrayList<>();
        if (rotation.hasSteps()) {
            rows.add(Row.heading(Text.of("rotate.card.matrix")));
            for (int stage = 1; stage < RotationProgress.STAGES; stage++) {
                rows.add(Row.check(moment.index() >= stage ? Boolean.TRUE : null, rotation.nameOf(stage)));
            }
        }
        if (moment.isLast() || moment.reached(Label.OFFSETS)) {
            rows.add(Row.heading(Text.of("rotate.card.offsets")));
            int listed = rotation.isDecided()
                    ? rotation.offsetsAt(Label.TRY)
                    : rotation.offsets().size();
            IntStream.range(0, listed).mapToObj(this::offset).forEach(rows::add);
        }
        if (rotation.isRefused()) {
            moment.ghost()
                    .map(TurnResult::kick)
                    .ifPresent(kick -> rows.add(Row.check(null, Text.plain(kick), Text.of("rotate.card.missing"))));
        }
        return Card.right(WIDTH_EMS, rows);
    }

    private Row offset(int index) {
        Cell kick = rotation.offsets().get(index);
        boolean fits = Wells.fits(rotation.well(), rotation.tried(kick));
        Row row = index < rotation.offsetsAt(Label.TEST)
                ? Row.check(fits, Text.plain(kick), Text.of("rotate.card.verdict", fits))
                : Row.check(null, Text.plain(kick), Text.NONE);
        return row.lit(index == rotation.offsetsAt(Label.TRY) - 1 && !rotation.isRefused());
    }
}
