package glassroom.chapters.blocks.drop;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.List;

/** The settings and the pitfall of the drop topic. */
public final class DropSettings {
    static final String ID = "drop";

    static final Setting<PieceKind> PIECE =
            onPicture("piece", new Type.Choice<>(List.of(PieceKind.values()), PieceKind::name), PieceKind.T);
    static final Setting<Integer> STATE = onPicture("state", new Type.Whole(0, 3), 0);
    static final Setting<Cell> AT = onPicture("at", Types.CELL, new Cell(3, 12));
    static final Setting<Grid> BOARD = WellSetting.setting(ID);
    static final Setting<Integer> FALL_TICKS = Setting.of(
                    ID, "fallTicks", new Type.Whole(1, 120), Game.TICKS_PER_SECOND)
            .having(Setting.Effect.VIEW);
    static final Setting<Integer> WAITED =
            Setting.of(ID, "waited", new Type.Whole(0, 119), 0).having(Setting.Effect.VIEW);

    public static final Pitfall WHOLE_BOX = new Pitfall(ID, "whole-box", "hook");

    private DropSettings() {}

    static Setup with(Setup setup, Piece piece) {
        return setup.with(PIECE, piece.kind()).with(STATE, piece.state()).with(AT, piece.at());
    }

    private static <T> Setting<T> onPicture(String name, Type<T> type, T initial) {
        return Setting.of(ID, name, type, initial).in(Setting.Place.HIDDEN);
    }
}
