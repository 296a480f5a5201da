package glassroom.chapters.rain.art;

import glassroom.algo.rain.Side;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileKind;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Draws one tile. Its arms are drawn from its mask.
 *
 * @param size the tile's side, in world units
 * @param tilt degrees by which it is still turning
 * @param ornate whether pipes have collars and round bends, which a crowded board has no room or time for
 */
public record TileArt(Sketch sketch, Vec centre, double size, double tilt, boolean ornate) {
    private static final int MOST_ORNATE_TILES = 100;
    private static final double CASING = 0.3;
    private static final double BORE = 0.18;
    private static final int PETALS = 6;
    private static final List<Vec> ROCK = List.of(
            new Vec(-0.34, 0.24),
            new Vec(-0.3, -0.06),
            new Vec(-0.1, -0.27),
            new Vec(0.16, -0.22),
            new Vec(0.33, 0.02),
            new Vec(0.35, 0.24),
            new Vec(0.02, 0.3));

    public TileArt(Sketch sketch, Vec centre, double size, double tilt) {
        this(sketch, centre, size, tilt, true);
    }

    public static TileArt of(Sketch sketch, PipeBoard board, Cell cell, double tilt) {
        return new TileArt(sketch, cell.centre(1), 1, tilt, board.tiles().size() <= MOST_ORNATE_TILES);
    }

    /** A lawn of unit cells from the origin, on which some cells are damp. */
    public static void lawn(Sketch sketch, PipeBoard board, Predicate<Cell> damp) {
        List<Style> palette =
                List.of(Style.tint(Role.GOOD, 0.08), Style.tint(Role.GOOD, 0.14), Style.tint(Role.COOL, 0.3));
        sketch.add(new Shape.Cells(
                board.width(), board.height(), 1, palette, (x, y) -> damp.test(new Cell(x, y)) ? 2 : (x + y) % 2));
        Style joint = Style.line(Role.PAPER).width(1);
        for (int x = 1; x < board.width(); x++) {
            sketch.line(new Vec(x, 0), new Vec(x, board.height()), joint);
        }
        for (int y = 1; y < board.height(); y++) {
            sketch.line(new Vec(0, y), new Vec(board.width(), y), joint);
        }
    }

    public void dry(PipeTile tile) {
        draw(tile, Optional.empty(), 0, 0);
    }

    /**
     * Draws it with its water.
     *
     * @param filled how far water has run through it, from 0 at the inlet to 1 at the other openings
     * @param health of a plant: -1 wilted, 0 a sprout, 1 in bloom
     */
    public void draw(PipeTile tile, Optional<Side> inlet, double filled, double health) {
        List<Side> open = MaskBits.sides(tile.mask());
        arms(open, CASING, Role.WALL);
        if (ornate) {
            open.forEach(side -> arm(side, 0.44, 0.5, CASING + 0.08, Role.WALL));
        }
        if (ornate && tile.kind() == TileKind.L) {
            disc(Vec.ZERO, CASING / 2, Role.WALL);
            disc(Vec.ZERO, BORE / 2, filled >= 0.5 ? Role.COOL : Role.GUIDE);
        }
        arms(open, BORE, filled < 1 ? Role.GUIDE : Role.COOL);
        for (Side side : filled > 0 && filled < 1 ? open : List.<Side>of()) {
            if (inlet.equals(Optional.of(side))) {
                arm(side, Math.max(0, 0.5 - filled), 0.5, BORE, Role.COOL);
            } else if (filled > 0.5) {
                arm(side, 0, filled - 0.5, BORE, Role.COOL);
            }
        }
        switch (tile.kind()) {
            case S -> source();
            case P -> plant(filled >= 0.5, health);
            case R -> rock();
            default -> {}
        }
    }

    private void source() {
        disc(Vec.ZERO, 0.34, Role.WALL);
        disc(Vec.ZERO, 0.29, Role.PRIMARY);
        disc(new Vec(0, 0.06), 0.12, Role.PAPER);
        polygon(List.of(new Vec(0, -0.2), new Vec(0.107, 0.005), new Vec(-0.107, 0.005)), Role.PAPER);
    }

    private void plant(boolean wet, double health) {
        double wilt = Math.max(0, -health);
        double bloom = Math.max(0, health);
        disc(Vec.ZERO, 0.35, wet ? Role.COOL : Role.SECONDARY);
        disc(Vec.ZERO, 0.3, Role.PAPER);
        Role green = wilt > 0.5 ? Role.BAD : Role.GOOD;
        Vec foot = new Vec(0, 0.22);
        Vec neck = new Vec(0.02 * wilt, -0.04);
        Vec head = neck.plus(Vec.polar(-90 + 135 * wilt, 0.11 + 0.04 * wilt));
        sketch.polyline(Stream.of(foot, neck, head).map(this::place).toList(), Style.band(green, 0.04 * size));
        leaf(new Vec(0, 0.1), -35 + 70 * wilt, 0.25 - 0.07 * wilt, green);
        leaf(new Vec(0, 0.1), 215 - 70 * wilt, 0.25 - 0.07 * wilt, green);
        disc(head, 0.06, wilt > 0.5 ? Role.BAD : Role.RESULT);
        if (bloom > 0) {
            Vec heart = head.toward(new Vec(0, -0.06), bloom);
            for (int i = 0; i < PETALS; i++) {
                disc(heart.plus(Vec.polar(360.0 * i / PETALS + 60 * bloom, 0.17 * bloom)), 0.1 * bloom, Role.RESULT);
            }
            disc(heart, 0.1 * bloom, Role.FOCUS);
        }
    }

    private void leaf(Vec root, double heading, double length, Role role) {
        Vec along = Vec.polar(heading, length);
        Vec middle = root.plus(along.times(0.6));
        Vec across = along.perpendicular().times(0.25);
        polygon(List.of(root, middle.plus(across), root.plus(along), middle.minus(across)), role);
    }

    private void rock() {
        polygon(ROCK, Role.MUTED);
        polygon(List.of(ROCK.get(3), ROCK.get(4), ROCK.get(5), ROCK.get(6), new Vec(0.1, 0.04)), Role.WALL);
    }

    /** Two opposite arms are drawn as one. */
    private void arms(List<Side> open, double width, Role role) {
        for (Side side : open) {
            if (!open.contains(side.opposite())) {
                arm(side, 0, 0.5, width, role);
            } else if (side == Side.N || side == Side.E) {
                arm(side, -0.5, 0.5, width, role);
            }
        }
    }

    /** At rest an arm is an upright rectangle, which costs far less to paint than a polygon. */
    private void arm(Side side, double from, double to, double width, Role role) {
        Vec along = tilt == 0 ? side.outward() : side.outward().rotated(tilt);
        Vec across = along.perpendicular().times(width / 2);
        // Arms overlap at the hub: a little, so that no seam shows, or enough to square off a plain bend.
        Vec near = along.times(from != 0 ? from : ornate ? -0.02 : -width / 2);
        Vec far = along.times(to);
        if (tilt == 0) {
            sketch.rect(Box.holding(place(near.minus(across)), place(far.plus(across))), Style.solid(role));
        } else {
            polygon(List.of(near.minus(across), far.minus(across), far.plus(across), near.plus(across)), role);
        }
    }

    private void disc(Vec at, double radius, Role role) {
        sketch.circle(place(at), radius * size, Style.solid(role));
    }

    private void polygon(List<Vec> points, Role role) {
        sketch.polygon(points.stream().map(this::place).toList(), Style.solid(role));
    }

    private Vec place(Vec local) {
        return centre.plus(local.times(size));
    }
}
