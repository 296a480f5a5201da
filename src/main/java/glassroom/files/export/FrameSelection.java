package glassroom.files.export;

import glassroom.text.Text;
import java.util.Optional;

/**
 * The moments of a frame source that an animation keeps: all of them, or an even spread from the first to the last.
 *
 * @param of how many the source has
 */
record FrameSelection(int count, int of) {
    static FrameSelection atMost(int most, FrameSource source) {
        return new FrameSelection(Math.min(most, source.length()), source.length());
    }

    int index(int frame) {
        return count == 1 ? 0 : (int) ((long) frame * (of - 1) / (count - 1));
    }

    /** Says that moments were left out, if any were. */
    Optional<Text> note() {
        return count < of ? Optional.of(Text.of("files.thinned", count, of)) : Optional.empty();
    }
}
