package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.picture.Theme;
import java.util.function.IntBinaryOperator;

/**
 * A map from so far away that a pixel covers more than a cell. Showing one cell of each would lose most thin walls, so
 * a pixel shows one of its free cells, darkened by its share of wall.
 */
final class Overview {
    private static final int SHADES = 32;

    /** @param pixels the whole pixels on show, measured from the map's corner */
    record View(Grid map, Box pixels, double cellPx) {}

    private final View view;
    private final int width;
    private final short[] freeColumn;
    private final short[] freeRow;
    private final byte[] shade;

    Overview(View view) {
        this.view = view;
        width = (int) view.pixels.width();
        int height = (int) view.pixels.height();
        freeColumn = new short[width * height];
        freeRow = new short[width * height];
        shade = new byte[width * height];
        double[] lefts = edges(view.pixels.x(), width, view.map.width());
        double[] tops = edges(view.pixels.y(), height, view.map.height());
        for (int y = 0; y < height; y++) {
            survey(y, lefts, tops[y], tops[y + 1]);
        }
    }

    View view() {
        return view;
    }

    /** Colours each pixel, given the palette and each cell's place in it. */
    void fill(int[] pixels, int[] colours, IntBinaryOperator paletteIndex) {
        int[] shaded = new int[colours.length * (SHADES + 1)];
        for (int i = 0; i < shaded.length; i++) {
            shaded[i] = Theme.mix(colours[i / (SHADES + 1)], colours[Grid.WALL], i % (SHADES + 1) / (double) SHADES);
        }
        for (int i = 0; i < shade.length; i++) {
            pixels[i] = shaded[paletteIndex.applyAsInt(freeColumn[i], freeRow[i]) * (SHADES + 1) + shade[i]];
        }
    }

    /** Where the pixels along one side begin and end, in cells. */
    private double[] edges(double firstPixel, int pixels, int cells) {
        double[] edges = new double[pixels + 1];
        for (int i = 0; i <= pixels; i++) {
            edges[i] = Numbers.clamp((firstPixel + i) / view.cellPx, 0, cells);
        }
        return edges;
    }

    /** Works out one row of pixels, from the band of cells under it. */
    private void survey(int y, double[] lefts, double top, double bottom) {
        int first = (int) lefts[0];
        int end = (int) Math.ceil(lefts[width]);
        double[] wallIn = new double[end];
        // For each column, a free row counted from 1, or 0 if the band has none there.
        short[] freeIn = new short[end];
        for (int row = (int) top; row < bottom; row++) {
            double depth = overlap(row, top, bottom);
            for (int column = first; column < end; column++) {
                boolean wall = view.map.isWall(column, row);
                wallIn[column] += wall ? depth : 0;
                freeIn[column] = wall ? freeIn[column] : (short) (row + 1);
            }
        }
        for (int x = 0; x < width; x++) {
            int pixel = y * width + x;
            double wall = 0;
            for (int column = (int) lefts[x]; column < lefts[x + 1]; column++) {
                wall += wallIn[column] * overlap(column, lefts[x], lefts[x + 1]);
                if (freeIn[column] > 0) {
                    freeColumn[pixel] = (short) column;
                    freeRow[pixel] = (short) (freeIn[column] - 1);
                }
            }
            shade[pixel] = (byte) Numbers.round(SHADES * wall / ((lefts[x + 1] - lefts[x]) * (bottom - top)));
        }
    }

    private static double overlap(int cell, double from, double to) {
        return Math.min(cell + 1, to) - Math.max(cell, from);
    }
}
