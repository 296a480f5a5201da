package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Kicks;
import glassroom.algo.blocks.Kind;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.Board;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.List;

/** The inputs of one turn. */
public final class RotateSettings {
    static final String ID = "rotate";

    static final Setting<Kind> PIECE =
            onPicture("piece", new Type.Choice<>(List.of(Kind.values()), Kind::name), Kind.T);
    static final Setting<Integer> STATE = onPicture("state", new Type.Whole(0, 3), 0);
    static final Setting<Cell> AT = onPicture("at", Types.CELL, new Cell(3, 5));
    static final Setting<Grid> BOARD = Board.setting(ID);
    static final Setting<Spin> TURN =
            Setting.of(ID, "turn", Types.choice(Spin.class), Spin.CW).in(Setting.Place.TOOLBAR);
    public static final Setting<Kicks> KICKS =
            Setting.of(ID, "kicks", Types.choice(Kicks.class), Kicks.SIDEWAYS).in(Setting.Place.TOOLBAR);

    public static final Pitfall SHARED_SHAPE = new Pitfall(ID, "shared-shape", "open");
    public static final List<Pitfall> PITFALLS = List.of(new Pitfall(ID, "lopsided-kicks", "right-wall"), SHARED_SHAPE);

    private RotateSettings() {}

    /** A turn in the game, under the game's kicks and pitfalls. */
    public static Setup inputs(Well well, Piece piece, Spin spin, Setup game) {
        return with(Setup.DEFAULTS, piece)
                .with(BOARD, Board.of(well))
                .with(TURN, spin)
                .with(KICKS, game.get(KICKS))
                .takingPitfalls(PITFALLS, game);
    }

    static Setup with(Setup setup, Piece piece) {
        return setup.with(PIECE, piece.kind()).with(STATE, piece.state()).with(AT, piece.at());
    }

    static Piece piece(Setup setup) {
        return Piece.of(setup.get(PIECE), setup.get(STATE), setup.get(AT));
    }

    static Well well(Setup setup) {
        return Board.well(setup.get(BOARD));
    }

    private static <T> Setting<T> onPicture(String name, Type<T> type, T initial) {
        return Setting.of(ID, name, type, initial).in(Setting.Place.HIDDEN);
    }
}
