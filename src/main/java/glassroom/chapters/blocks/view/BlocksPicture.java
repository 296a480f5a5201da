package glassroom.chapters.blocks.view;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.game.BlocksPhase;
import glassroom.chapters.blocks.game.BlocksState;
import glassroom.chapters.blocks.game.Descent;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.lesson.Calls;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Collections;
import java.util.List;

/** Draws the well in play. Every animation is a function of the ticks since its cause. */
public final class BlocksPicture {
    /** The action of the button that starts a new game. */
    public static final String NEW_GAME = "again";

    /** The settings that the picture reads. Times are in ticks. */
    public record Options(boolean showGhost, boolean showBox, boolean showTimer, int fallTicks, int lockDelay) {}

    /** Where the next pieces are shown. */
    public static final Box QUEUE = new Box(Well.WIDTH + 1, 0, 5.2, 10.2);

    private static final Box VIEW = new Box(-7, -1.3, 24, 21.8);
    private static final double FLASH_TICKS = 12;
    private static final double POINTS_TICKS = 50;

    /** The share of a clear in which the rows vanish. In the rest, those above them fall. */
    private static final double WIPE = 0.65;

    private final BlocksState state;
    private final Calls calls;
    private final Options options;
    private final Sketch sketch = new Sketch();
    private final BlockPainter painter = new BlockPainter(sketch);

    public BlocksPicture(BlocksState state, Calls calls, Options options) {
        this.calls = calls;
        this.state = state;
        this.options = options;
    }

    public Picture draw() {
        sketch.detail((near, sight) -> new BlocksDashboard(near, sight, state).draw());
        painter.well(0);
        if (state.phase() instanceof BlocksPhase.Falling falling) {
            painter.stack(state.well());
            falling(falling);
        } else if (state.phase() instanceof BlocksPhase.Clearing clearing) {
            clearing(clearing);
        }
        if (state.phase() instanceof BlocksPhase.Over over) {
            over(over);
        } else if (state.lastLanding() != null) {
            landing(state.lastLanding());
        }
        return Picture.of(sketch.panel(VIEW));
    }

    private void falling(BlocksPhase.Falling falling) {
        Piece piece = falling.piece();
        Role role = BlockPainter.role(piece.kind());
        if (options.showGhost()) {
            Style ghost = Style.tint(role, 0.18).outlined(role).width(1.5);
            painter.outline(Descent.of(state.well(), piece, calls).rest().cells(), Vec.ZERO, ghost);
        }
        if (options.showBox()) {
            sketch.rect(BlockPainter.box(piece), Style.GHOST.width(1));
        }
        if (options.showTimer()) {
            Vec beside = new Vec(
                    Well.WIDTH + 0.5,
                    BlockPainter.bounds(piece.cells()).centre().y());
            painter.timer(beside, 0.5, Math.min(1, falling.waited() / (double) options.fallTicks()));
        }
        // The piece fades as the lock delay runs out.
        double spent = Math.min(1, falling.rested() / (double) options.lockDelay());
        painter.piece(piece, new Vec(shudder(piece), 0), 1 - 0.4 * spent);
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

    private void clearing(BlocksPhase.Clearing clearing) {
        double progress = clearing.age() / (double) BlocksPhase.Clearing.TICKS;
        double fall = Math.max(0, (progress - WIPE) / (1 - WIPE));
        double wiped = Math.min(1, progress / WIPE);
        for (int y = 0; y < Well.HEIGHT; y++) {
            String row = clearing.before().rows().get(y);
            if (clearing.rows().contains(y)) {
                painter.row(row, y, 1 - wiped);
                Box beam = Box.around(
                        new Vec(Well.WIDTH / 2.0, y + 0.5), Well.WIDTH * Math.min(1, 2.5 * wiped), 1 - wiped * wiped);
                sketch.rect(beam, Style.tint(Role.FOCUS, 0.9));
            } else {
                int above = y;
                long gap = clearing.rows().stream().filter(gone -> gone > above).count();
                painter.row(row, y + gap * fall * fall, 1);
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
                        Style.tint(BlockPainter.role(landing.piece().kind()), 0.25 * flash));
            }
        }
        double showing = left(landing.tick(), POINTS_TICKS);
        if (showing > 0 && !landing.clear().cleared().isEmpty()) {
            double y = Math.max(1, Collections.min(landing.clear().cleared()) - 3 + 1.5 * showing);
            Text points = Text.formula("+{0}", landing.clear().score());
            sketch.detail((near, sight) -> {
                double type = Math.max(1, sight.leastType());
                Box plate = Box.around(new Vec(Well.WIDTH / 2.0, y), 3.9 * type, 1.5 * type);
                near.rect(plate, 0.4, Style.tint(Role.PAPER, 0.9));
                near.boldLetters(plate.grown(-0.25 * type), points, Role.GOOD);
            });
        }
    }

    /** The stack fades from the top down, behind the "Game over" card. */
    private void over(BlocksPhase.Over over) {
        for (int y = 0; y < Well.HEIGHT; y++) {
            painter.row(state.well().rows().get(y), y, state.tick() - over.since() > y ? 0.35 : 1);
        }
        painter.piece(over.piece(), Vec.ZERO, 1);
        Rotation.hits(state.well(), over.piece()).forEach(cell -> painter.cross(cell.box(1), 1));
        sketch.detail(this::overCard);
    }

    /** It is laid out in lines of type, so it outgrows the well in a small pane. */
    private void overCard(Sketch card, Shape.Sight sight) {
        double type = Math.max(0.7, sight.leastType());
        Vec middle = BlockPainter.WELL.centre();
        double width = 11 * type;
        card.rect(
                Box.around(middle, width + type, 8.4 * type),
                0.4,
                Style.solid(Role.PAPER).outlined(Role.GUIDE));
        card.boldLetters(
                Box.around(middle.plus(0, -2.4 * type), width, 1.5 * type), Text.of("blocks.label.over"), Role.INK);
        card.letters(
                Box.around(middle.plus(0, -0.4 * type), width, type),
                Text.of("blocks.label.final", state.score()),
                Role.MUTED);
        Box button = Box.around(middle.plus(0, 2.2 * type), width - 0.5 * type, 2.2 * type);
        card.controls(again -> {
            again.rect(button, 0.3, Style.solid(Role.PRIMARY));
            again.boldLetters(
                    Box.around(button.centre(), button.width(), type), Text.of("blocks.label.again"), Role.PAPER);
            again.add(new Shape.Control(Handle.button(NEW_GAME, Text.of("blocks.label.again"), button)));
        });
    }

    /** How much of an animation is still to come, from 1 down to 0. */
    private double left(int began, double ticks) {
        return Math.max(0, 1 - (state.tick() - began) / ticks);
    }
}
