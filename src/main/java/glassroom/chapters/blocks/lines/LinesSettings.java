package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.Board;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import java.util.List;

/** The inputs of one scan. */
public final class LinesSettings {
    static final String ID = "lines";
    static final Setting<Grid> BOARD = Board.setting(ID);

    public static final Pitfall SKIP_TOP_ROW = new Pitfall(ID, "skip-top-row", "top");
    public static final List<Pitfall> PITFALLS = List.of(SKIP_TOP_ROW, new Pitfall(ID, "skip-after-clear", "double"));

    private LinesSettings() {}

    /** A scan in the game, under the game's pitfalls. */
    public static Setup inputs(Well well, Setup game) {
        return Setup.DEFAULTS.with(BOARD, Board.of(well)).takingPitfalls(PITFALLS, game);
    }

    static Well well(Setup setup) {
        return Board.well(setup.get(BOARD));
    }
}
