package glassroom.chapters.rain;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Kind;
import glassroom.algo.rain.Tile;
import glassroom.chapters.rain.board.Signs;
import glassroom.chapters.rain.board.Solver;
import glassroom.chapters.rain.board.TileArt;
import glassroom.chapters.rain.board.Trowel;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.text.Text;

/** The editor's side of the picture: its palette, its verdict on the garden and its buttons. */
record EditorPanel(Widgets widgets, Round round, Setup setup) {
    void draw() {
        Sketch sketch = widgets.sketch();
        Board board = round.garden().board();
        widgets.title(RainPicture.side(20), RainPicture.SIDE_WIDTH, 18, Text.of("rain.editor.title"), Role.INK);
        for (int i = 0; i < Trowel.TOOLS.size(); i++) {
            String tool = Trowel.TOOLS.get(i);
            int row = i / 2;
            Vec at = RainPicture.side(72 + 60 * row).plus(i % 2 == 0 ? -39 : 39, 0);
            Signs.plate(
                    sketch,
                    Editor.PIECE + tool,
                    RainSettings.PIECE.title(tool),
                    Box.around(at, 72, 54),
                    tool.equals(setup.get(RainSettings.PIECE)));
            if (tool.equals(Trowel.TURN)) {
                Signs.turnArrow(sketch, at.plus(0, 2), 13, 1, Role.PRIMARY);
            } else {
                new TileArt(sketch, at, 44, 0).dry(new Tile(Kind.valueOf(tool), 0));
            }
        }
        widgets.words(
                RainPicture.side(298),
                RainPicture.SIDE_WIDTH,
                15,
                RainSettings.PIECE.title(setup.get(RainSettings.PIECE)),
                Role.INK);
        widgets.words(RainPicture.side(320), RainPicture.SIDE_WIDTH, 13, Text.of("rain.editor.help"), Role.MUTED);
        widgets.words(
                RainPicture.side(372),
                RainPicture.SIDE_WIDTH,
                13,
                Text.of("rain.editor.size", board.width(), board.height()),
                Role.MUTED);
        Box sizes = RainPicture.slot(1);
        widgets.button(
                Editor.SMALLER, Text.of("rain.button.smaller"), new Box(sizes.x(), sizes.y(), 72, sizes.height()));
        widgets.button(
                Editor.LARGER,
                Text.of("rain.button.larger"),
                new Box(sizes.right() - 72, sizes.y(), 72, sizes.height()));
        widgets.button(Editor.SHUFFLE, Text.of("rain.button.shuffle"), RainPicture.slot(2));
        widgets.mainButton(Editor.DONE, Text.of("rain.button.done"), RainPicture.slot(3));
        widgets.title(
                new Vec(RainPicture.PLOT.centre().x(), 36), RainPicture.PLOT.width(), 18, verdict(board), Role.INK);
    }

    private Text verdict(Board board) {
        Solver.Answer answer = round.level().answer();
        if (board.sources().isEmpty() || board.plants().isEmpty()) {
            return Text.of("rain.editor.missing", board.sources().isEmpty());
        }
        return round.level()
                .par()
                .map(par -> par == 0 ? Text.of("rain.editor.solved") : Text.of("rain.editor.solvable", par, par == 1))
                .orElse(Text.of("rain.editor.unsolvable", answer.certain()));
    }
}
