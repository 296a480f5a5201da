package glassroom.chapters.rain.view;

import glassroom.chapters.rain.art.BoardSigns;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.BoardEditing;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileKind;
import glassroom.chapters.rain.game.GardenEditor;
import glassroom.chapters.rain.game.RainRound;
import glassroom.chapters.rain.game.RainSettings;
import glassroom.chapters.rain.puzzle.GardenSolver;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.text.Text;

/** The editor's side of the picture: its palette, its verdict on the garden and its buttons. */
record GardenEditorPanel(RainWidgets widgets, RainRound round, Setup setup) {
    void draw() {
        Sketch sketch = widgets.sketch();
        PipeBoard board = round.garden().board();
        widgets.title(RainPicture.side(20), RainPicture.SIDE_WIDTH, 18, Text.of("rain.editor.title"), Role.INK);
        for (int i = 0; i < BoardEditing.TOOLS.size(); i++) {
            String tool = BoardEditing.TOOLS.get(i);
            int row = i / 2;
            Vec at = RainPicture.side(72 + 60 * row).plus(i % 2 == 0 ? -39 : 39, 0);
            BoardSigns.plate(
                    sketch,
                    GardenEditor.PIECE + tool,
                    RainSettings.PIECE.title(tool),
                    Box.around(at, 72, 54),
                    tool.equals(setup.get(RainSettings.PIECE)));
            if (tool.equals(BoardEditing.TURN)) {
                BoardSigns.turnArrow(sketch, at.plus(0, 2), 13, 1, Role.PRIMARY);
            } else {
                new TileArt(sketch, at, 44, 0).dry(new PipeTile(TileKind.valueOf(tool), 0));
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
                GardenEditor.SMALLER,
                Text.of("rain.button.smaller"),
                new Box(sizes.x(), sizes.y(), 72, sizes.height()));
        widgets.button(
                GardenEditor.LARGER,
                Text.of("rain.button.larger"),
                new Box(sizes.right() - 72, sizes.y(), 72, sizes.height()));
        widgets.button(GardenEditor.SHUFFLE, Text.of("rain.button.shuffle"), RainPicture.slot(2));
        widgets.mainButton(GardenEditor.DONE, Text.of("rain.button.done"), RainPicture.slot(3));
        widgets.title(
                new Vec(RainPicture.PLOT.centre().x(), 36), RainPicture.PLOT.width(), 18, verdict(board), Role.INK);
    }

    private Text verdict(PipeBoard board) {
        GardenSolver.Answer answer = round.level().answer();
        if (board.sources().isEmpty() || board.plants().isEmpty()) {
            return Text.of("rain.editor.missing", board.sources().isEmpty());
        }
        return round.level()
                .par()
                .map(par -> par == 0 ? Text.of("rain.editor.solved") : Text.of("rain.editor.solvable", par, par == 1))
                .orElse(Text.of("rain.editor.unsolvable", answer.certain()));
    }
}
