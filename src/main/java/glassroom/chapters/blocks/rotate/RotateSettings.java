package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Spin;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.List;

/** The settings and pitfalls of the rotate topic. */
public final class RotateSettings {
    static final String ID = "rotate";

    static final Setting<PieceKind> PIECE =
            onPicture("piece", new Type.Choice<>(List.of(PieceKind.values()), PieceKind::name), PieceKind.T);
    static final Setting<Integer> STATE = onPicture("state", new Type.Whole(0, 3), 0);
    static final Setting<Cell> AT = onPicture("at", Types.CELL, new Cell(3, 5));
    static final Setting<Grid> BOARD = WellSetting.setting(ID);
    static final Setting<Spin> TURN =
            Setting.of(ID, "turn", Types.choice(Spin.class), Spin.CW).in(Setting.Place.TOOLBAR);
    public static final Setting<KickRule> KICKS = Setting.of(
                    ID, "kicks", Types.choice(KickRule.class), KickRule.SIDEWAYS)
            .in(Setting.Place.TOOLBAR);

    static final String PIECE_HANDLE = "piece";

    public static final Pitfall SHARED_SHAPE = new Pitfall(ID, "shared-shape", "open");
    public static final List<Pitfall> PITFALLS = List.of(new Pitfall(ID, "lopsided-kicks", "right-wall"), SHARED_SHAPE);

    private RotateSettings() {}

    static Setup with(Setup setup, Piece piece) {
        return setup.with(PIECE, piece.kind()).with(STATE, piece.state()).with(AT, piece.at());
    }

    private static <T> Setting<T> onPicture(String name, Type<T> type, T initial) {
        return Setting.of(ID, name, type, initial).in(Setting.Place.HIDDEN);
    }
}
