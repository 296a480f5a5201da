package glassroom.files.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What changed between two frames, in 255 colours, with the rest clear. ImageIO would reduce each whole frame to its own
 * palette, which is many times slower and makes flat colours flicker.
 */
record GifDelta(int left, int top, BufferedImage image) {
    static final int CLEAR = 0;

    private static final int PALETTE_SIZE = 256;

    /** A colour on this many pixels is an area, which must stay exact. Rarer ones are the smoothed edges. */
    private static final int AREA_PIXELS = 64;

    private static final int SIMILAR_COLOURS = 0xF0F0F0;

    static GifDelta between(@Nullable BufferedImage before, BufferedImage after) {
        int[] now = pixels(after);
        // Before the first frame, every pixel differs.
        int[] was = before == null ? IntStream.of(now).map(pixel -> ~pixel).toArray() : pixels(before);
        List<Stretch> changed = changes(was, now, after.getWidth());
        int left = changed.stream().mapToInt(Stretch::from).min().orElseThrow();
        int width = changed.stream().mapToInt(Stretch::to).max().orElseThrow() - left;
        int top = changed.get(0).row();
        int height = changed.get(changed.size() - 1).row() + 1 - top;

        int[] palette = palette(changed);
        IndexColorModel colours =
                new IndexColorModel(8, PALETTE_SIZE, palette, 0, false, CLEAR, DataBufferByte.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        byte[] indexes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Map<Integer, Byte> known = new HashMap<>();
        for (Stretch stretch : changed) {
            int start = (stretch.row() - top) * width - left;
            byte index = known.computeIfAbsent(stretch.colour(), colour -> nearest(palette, colour));
            Arrays.fill(indexes, start + stretch.from(), start + stretch.to(), index);
        }
        return new GifDelta(left, top, image);
    }

    /** Pixels of one colour, side by side. */
    private record Stretch(int row, int from, int to, int colour) {}

    /** Never empty, because a frame needs a pixel. */
    private static List<Stretch> changes(int[] was, int[] now, int width) {
        List<Stretch> changed = new ArrayList<>();
        for (int at = Arrays.mismatch(was, now); at >= 0; ) {
            int rowStart = at - at % width;
            int end = at + 1;
            while (end < rowStart + width && now[end] == now[at]) {
                end++;
            }
            changed.add(new Stretch(at / width, at - rowStart, end - rowStart, now[at]));
            int same = Arrays.mismatch(was, end, was.length, now, end, now.length);
            at = same < 0 ? -1 : end + same;
        }
        return changed.isEmpty() ? List.of(new Stretch(0, 0, 1, now[0])) : changed;
    }

    /** The commonest colours, with only one of each group of similar edge colours. */
    private static int[] palette(List<Stretch> stretches) {
        Map<Integer, Integer> counts = new HashMap<>();
        stretches.forEach(stretch -> counts.merge(stretch.colour(), stretch.to() - stretch.from(), Integer::sum));
        List<Map.Entry<Integer, Integer>> commonest = new ArrayList<>(counts.entrySet());
        commonest.sort(Map.Entry.<Integer, Integer>comparingByValue().reversed());

        int[] palette = new int[PALETTE_SIZE];
        Arrays.fill(palette, commonest.get(0).getKey());
        Set<Integer> groups = new HashSet<>();
        int size = CLEAR + 1;
        for (Map.Entry<Integer, Integer> colour : commonest) {
            if ((groups.add(colour.getKey() & SIMILAR_COLOURS) || colour.getValue() >= AREA_PIXELS)
                    && size < PALETTE_SIZE) {
                palette[size++] = colour.getKey();
            }
        }
        return palette;
    }

    private static byte nearest(int[] palette, int colour) {
        int best = CLEAR + 1;
        int least = Integer.MAX_VALUE;
        for (int i = best; i < palette.length && least > 0; i++) {
            int red = ((palette[i] >> 16) & 0xFF) - ((colour >> 16) & 0xFF);
            int green = ((palette[i] >> 8) & 0xFF) - ((colour >> 8) & 0xFF);
            int blue = (palette[i] & 0xFF) - (colour & 0xFF);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return (byte) best;
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
