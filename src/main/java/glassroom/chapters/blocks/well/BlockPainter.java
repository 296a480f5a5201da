package glassroom.chapters.blocks.well;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Well;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws wells and blocks the same way in the game and its topics. A cell is one unit. */
public record BlockPainter(Sketch sketch) {
    public static final Box WELL = new Box(0, 0, Well.WIDTH, Well.HEIGHT);

    public static final Style TIMER = Style.solid(Role.SECONDARY);

    private static final double WALL = 0.25;
    private static final double SEAM = 0.04;

    public static Role role(PieceKind kind) {
        return switch (kind) {
            case I -> Role.COOL;
            case J -> Role.PRIMARY;
            case L -> Role.SECONDARY;
            case O -> Role.FOCUS;
            case S -> Role.GOOD;
            case T -> Role.RESULT;
            case Z -> Role.BAD;
        };
    }

    /** The smallest box that holds some cells. */
    public static Box bounds(List<Cell> cells) {
        return cells.stream().map(cell -> cell.box(1)).reduce(Box::union).orElseThrow();
    }

    /** A piece's whole box, with its empty cells. */
    public static Box box(Piece piece) {
        int size = piece.shape().size();
        return new Box(piece.at().x(), piece.at().y(), size, size);
    }

    /** One square of a grid that starts at a corner. */
    private static Box square(Vec corner, Vec place, double size) {
        return new Box(corner.x() + place.x() * size, corner.y() + place.y() * size, size, size);
    }

    /** The empty well from a row down, with its walls and floor. */
    public void well(int top) {
        int rows = Well.HEIGHT - top;
        sketch.rect(new Box(-WALL, top, WALL, rows), Style.solid(Role.WALL));
        sketch.rect(new Box(Well.WIDTH, top, WALL, rows), Style.solid(Role.WALL));
        sketch.rect(new Box(-WALL, Well.HEIGHT - SEAM, Well.WIDTH + 2 * WALL, WALL + SEAM), Style.solid(Role.WALL));
        grid(new Box(0, top, Well.WIDTH, rows), Well.WIDTH, rows);
    }

    public void grid(Box box, int columns, int rows) {
        sketch.rect(box, Style.solid(Role.FLOOR));
        Style quiet = Style.line(Role.GUIDE).width(1).faded(0.5);
        for (int column = 1; column < columns; column++) {
            double x = box.x() + box.width() * column / columns;
            sketch.line(new Vec(x, box.y()), new Vec(x, box.bottom()), quiet);
        }
        for (int row = 1; row < rows; row++) {
            double y = box.y() + box.height() * row / rows;
            sketch.line(new Vec(box.x(), y), new Vec(box.right(), y), quiet);
        }
    }

    public void stack(Well well) {
        for (int y = 0; y < Well.HEIGHT; y++) {
            row(well.rows().get(y), y, 1);
        }
    }

    /** One row of a well at any height. Blocks that came from the settings, and not from a piece, are grey. */
    public void row(String row, double y, double opacity) {
        for (int x = 0; x < Well.WIDTH; x++) {
            char letter = row.charAt(x);
            if (letter != Well.GAP) {
                Role role = Character.isLetter(letter) ? role(PieceKind.valueOf(String.valueOf(letter))) : Role.MUTED;
                block(new Box(x, y, 1, 1), role, opacity);
            }
        }
    }

    public void piece(Piece piece, Vec offset, double opacity) {
        piece.cells().forEach(cell -> block(cell.box(1).moved(offset), role(piece.kind()), opacity));
    }

    /** A piece by itself, centred on a point. */
    public void portrait(Piece piece, Vec centre, double size, double opacity) {
        Vec corner = centre.minus(bounds(piece.cells()).centre().times(size));
        piece.cells().forEach(cell -> block(square(corner, cell.corner(1), size), role(piece.kind()), opacity));
    }

    public void block(Box cell, Role role, double opacity) {
        // Yellow is too pale to stand out from a light floor without a darker face.
        Role face = role == Role.FOCUS ? Role.WALL : Role.PAPER;
        sketch.rect(cell.grown(-SEAM * cell.width()), Style.tint(role, opacity));
        sketch.rect(cell.grown(-0.22 * cell.width()), Style.tint(face, 0.2 * opacity));
    }

    /** A block with a number to follow it by, if it is large enough to hold one. */
    public void numbered(Vec centre, Role role, int number) {
        block(Box.around(centre, 1, 1), role, 1);
        sketch.detail((near, sight) -> {
            double type = Math.max(0.42, sight.leastType());
            if (type < 0.8) {
                near.circle(centre, 0.1 + type / 2, Style.solid(Role.PAPER));
                near.boldLetters(Box.around(centre, 1, type), Text.plain(number), Role.INK);
            }
        });
    }

    /** The edge of a piece as one closed line, moved by an offset. */
    public void outline(List<Cell> cells, Vec offset, Style style) {
        List<Cell> clockwise = List.of(new Cell(0, 0), new Cell(1, 0), new Cell(1, 1), new Cell(0, 1));
        List<Cell> across = List.of(new Cell(0, -1), new Cell(1, 0), new Cell(0, 1), new Cell(-1, 0));
        Map<Cell, Cell> edges = new LinkedHashMap<>();
        for (Cell cell : cells) {
            for (int side = 0; side < 4; side++) {
                if (!cells.contains(cell.plus(across.get(side)))) {
                    edges.put(cell.plus(clockwise.get(side)), cell.plus(clockwise.get((side + 1) % 4)));
                }
            }
        }
        Stream<Cell> walk = Stream.iterate(edges.keySet().iterator().next(), point -> edges.getOrDefault(point, point));
        sketch.polygon(
                walk.limit(edges.size())
                        .map(point -> offset.plus(point.corner(1)))
                        .toList(),
                style);
    }

    /** A dial that fills, from 0 to 1, as a piece waits to fall its next row. */
    public void timer(Vec centre, double radius, double share) {
        sketch.circle(centre, radius, Style.solid(Role.PAPER).outlined(Role.SECONDARY));
        if (share > 0) {
            sketch.sector(centre, radius, -90, 360 * share, TIMER);
        }
        sketch.line(centre, centre.plus(Vec.polar(360 * share - 90, radius)), Style.line(Role.INK));
    }

    /** Marks a cell that is blocked. */
    public void cross(Box cell, double opacity) {
        sketch.rect(cell.grown(-0.1 * cell.width()), Style.tint(Role.BAD, opacity));
        Box arms = cell.grown(-0.3 * cell.width());
        Style pen = Style.band(Role.PAPER, 0.11 * cell.width()).faded(opacity);
        sketch.line(arms.corner(), new Vec(arms.right(), arms.bottom()), pen);
        sketch.line(new Vec(arms.right(), arms.y()), new Vec(arms.x(), arms.bottom()), pen);
    }
}
