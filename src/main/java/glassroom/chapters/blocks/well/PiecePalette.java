package glassroom.chapters.blocks.well;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.math.Box;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The buttons under the diagram: the seven pieces, and the four states that the chosen one can start in. */
public final class PiecePalette {
    private static final double SLOT = 5;
    private static final double PALETTE_SHARE = 0.11;
    private static final double STAGE_SHARE = 0.87;

    private record Choice(String id, Text name, Piece piece) {}

    private PiecePalette() {}

    /** The piece that a button stands for. */
    public static Optional<Piece> pick(String id, Piece now) {
        return choices(now).stream()
                .filter(choice -> choice.id().equals(id))
                .map(Choice::piece)
                .findFirst();
    }

    /** A diagram with the buttons underneath. */
    public static Picture under(Picture stage, Piece now) {
        Stream<Panel> above = stage.panels().stream().map(panel -> {
            Box frame = panel.frame();
            return panel.framed(
                    new Box(frame.x(), frame.y() * STAGE_SHARE, frame.width(), frame.height() * STAGE_SHARE));
        });
        Panel palette = draw(now).framed(new Box(0, 1 - PALETTE_SHARE, 1, PALETTE_SHARE));
        return stage.withPanels(Stream.concat(above, Stream.of(palette)).toList());
    }

    private static Panel draw(Piece now) {
        Sketch sketch = new Sketch();
        List<Choice> choices = choices(now);
        int kinds = PieceKind.values().length;
        caption(sketch, 0, "piece");
        caption(sketch, kinds + 1.9, "state");
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            boolean chosen = choice.piece().equals(now);
            Box slot = slot(i + (i < kinds ? 1.6 : 3.4)).grown(-0.2);
            sketch.rect(
                    slot,
                    0.5,
                    chosen ? Style.solid(Role.FLOOR).outlined(Role.INK).width(1.5) : Style.solid(Role.FLOOR));
            Piece shown = i < kinds ? Pieces.of(choice.piece().kind(), 0, now.at()) : choice.piece();
            new BlockPainter(sketch).portrait(shown, slot.centre(), 0.95, 1);
            sketch.add(Handle.button(choice.id(), choice.name(), slot));
        }
        return sketch.panel(slot(0).union(slot(choices.size() + 2.4))).asControls();
    }

    private static List<Choice> choices(Piece now) {
        Stream<Choice> kinds = Stream.of(PieceKind.values())
                .map(kind -> new Choice(
                        "piece-" + kind, Text.of("blocks.handle.kind", kind), Pieces.of(kind, now.state(), now.at())));
        Stream<Choice> states = IntStream.range(0, 4)
                .mapToObj(state -> new Choice(
                        "state-" + state,
                        Text.of("blocks.handle.state", state),
                        Pieces.of(now.kind(), state, now.at())));
        return Stream.concat(kinds, states).toList();
    }

    private static void caption(Sketch sketch, double place, String setting) {
        sketch.note(slot(place + 0.25).centre(), Text.of("blocks.label." + setting), Role.MUTED);
    }

    private static Box slot(double place) {
        return new Box(place * SLOT, 0, SLOT, SLOT);
    }
}
