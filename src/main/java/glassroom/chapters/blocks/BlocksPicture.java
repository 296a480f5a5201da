package glassroom.chapters.blocks;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Well;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Collections;
import java.util.List;

/** Draws the well in play. Every animation is a function of the ticks since its cause. */
final class BlocksPicture {
    private static final Box VIEW = new Box(-7, -1.3, 24, 21.8);
    private static final double FLASH_TICKS = 12;
    private static final double POINTS_TICKS = 50;

    /** The share of a clear in which the rows vanish. In the rest, those above them fall. */
    private static final double WIPE = 0.65;

    private final BlocksState state;
    private final Setup setup;
    private final Sketch sketch = new Sketch();
    private final Tiles tiles = new Tiles(sketch);

    BlocksPicture(BlocksState state, Setup setup) {
        this.state = state;
        this.setup = setup;
    }

    Picture draw() {
        new Dashboard(sketch, state).draw();
        tiles.well();
        if (state.phase() instanceof Phase.Falling falling) {
            tiles.stack(state.well());
            falling(falling);
        } else if (state.phase() instanceof Phase.Clearing clearing) {
            clearing(clearing);
        }
        if (state.phase() instanceof Phase.Over over) {
            over(over);
        } else if (state.lastLanding() != null) {
            landing(state.lastLanding());
        }
        return Picture.of(sketch.panel(VIEW));
    }

    private void falling(Phase.Falling falling) {
        Piece piece = falling.piece();
        Role role = Tiles.role(piece.kind());
        if (setup.get(BlocksSettings.SHOW_GHOST)) {
            Style ghost = Style.tint(role, 0.18).outlined(role).width(1.5);
            tiles.outline(state.well().dropped(piece).cells(), Vec.ZERO, 1, ghost);
        }
        if (setup.get(BlocksSettings.SHOW_BOX)) {
            int size = piece.shape().size();
            sketch.rect(new Box(piece.at().x(), piece.at().y(), size, size), Style.GHOST.width(1));
        }
        // It pales as the lock delay runs out.
        double spent = Math.min(1, falling.rested() / (double) setup.get(BlocksSettings.LOCK_DELAY));
        tiles.piece(piece, new Vec(shudder(piece), 0), 1 - 0.4 * spent);
    }

    /** A refused turn shakes the piece. */
    private double shudder(Piece piece) {
        BlocksState.Attempt turn = state.lastTurn();
        if (turn == null
                || turn.result().kick() != null
                || !turn.result().piece().equals(piece)) {
            return 0;
        }
        return 0.14 * left(turn.tick(), FLASH_TICKS) * Angles.sin(75.0 * (state.tick() - turn.tick()));
    }

    private void clearing(Phase.Clearing clearing) {
        double progress = clearing.age() / (double) Phase.Clearing.TICKS;
        double fall = Math.max(0, (progress - WIPE) / (1 - WIPE));
        double wiped = Math.min(1, progress / WIPE);
        for (int y = 0; y < Well.HEIGHT; y++) {
            String row = clearing.before().rows().get(y);
            if (clearing.rows().contains(y)) {
                tiles.row(row, y, 1 - wiped);
                Box beam = Box.around(
                        new Vec(Well.WIDTH / 2.0, y + 0.5), Well.WIDTH * Math.min(1, 2.5 * wiped), 1 - wiped * wiped);
                sketch.rect(beam, Style.tint(Role.FOCUS, 0.9));
            } else {
                int above = y;
                long gap = clearing.rows().stream().filter(gone -> gone > above).count();
                tiles.row(row, y + gap * fall * fall, 1);
            }
        }
    }

    private void landing(BlocksState.Landing landing) {
        double flash = left(landing.tick(), FLASH_TICKS);
        List<Cell> cells = landing.piece().cells();
        for (Cell cell : flash > 0 ? cells : List.<Cell>of()) {
            sketch.rect(cell.box(1), Style.tint(Role.PAPER, 0.5 * flash));
            if (!cells.contains(cell.plus(0, -1))) {
                double trail = Math.min(landing.rowsDropped(), cell.y()) * flash;
                sketch.rect(
                        new Box(cell.x(), cell.y() - trail, 1, trail),
                        Style.tint(Tiles.role(landing.piece().kind()), 0.25 * flash));
            }
        }
        double showing = left(landing.tick(), POINTS_TICKS);
        if (showing > 0 && landing.clear().score() > 0) {
            double y = Math.max(1, Collections.min(landing.clear().cleared()) - 3 + 1.5 * showing);
            Box plate = Box.around(new Vec(Well.WIDTH / 2.0, y), 3.6, 1.5);
            sketch.rect(plate, 0.4, Style.tint(Role.PAPER, 0.9));
            sketch.boldLetters(
                    plate.grown(-0.25), Text.formula("+{0}", landing.clear().score()), Role.GOOD);
        }
    }

    /** The stack fades from the top down, behind the verdict. */
    private void over(Phase.Over over) {
        for (int y = 0; y < Well.HEIGHT; y++) {
            tiles.row(state.well().rows().get(y), y, state.tick() - over.since() > y ? 0.35 : 1);
        }
        tiles.piece(over.piece(), Vec.ZERO, 1);
        state.well().hits(over.piece()).forEach(cell -> tiles.cross(cell.box(1), 1));
        sketch.rect(new Box(0.7, 6.5, 8.6, 6), 0.4, Style.solid(Role.PAPER).outlined(Role.GUIDE));
        sketch.boldLetters(new Box(1, 7.3, 8, 1.1), Text.of("blocks.label.over"), Role.INK);
        sketch.letters(new Box(1, 8.9, 8, 0.7), Text.of("blocks.label.final", state.score()), Role.MUTED);
        Box button = new Box(1.8, 10.3, 6.4, 1.5);
        sketch.rect(button, 0.3, Style.solid(Role.PRIMARY));
        sketch.boldLetters(button.grown(-0.42), Text.of("blocks.label.again"), Role.PAPER);
        sketch.add(Handle.button(BlocksGame.AGAIN, Text.of("blocks.label.again"), button));
    }

    /** How much of an animation is still to come, from 1 down to 0. */
    private double left(int began, double ticks) {
        return Math.max(0, 1 - (state.tick() - began) / ticks);
    }
}
