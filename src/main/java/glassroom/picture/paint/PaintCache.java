package glassroom.picture.paint;

import java.util.ArrayDeque;
import java.util.Deque;

/** What a painter keeps from frame to frame, because it is slow to make. */
public final class PaintCache {
    /** Two searches can be on show side by side. */
    private static final int MOST_OVERVIEWS = 2;

    private final Raster raster = new Raster();
    private final Deque<Overview> overviews = new ArrayDeque<>();

    Raster raster() {
        return raster;
    }

    Overview overview(Overview.View view) {
        for (Overview kept : overviews) {
            if (kept.view().equals(view)) {
                return kept;
            }
        }
        if (overviews.size() == MOST_OVERVIEWS) {
            overviews.removeFirst();
        }
        overviews.addLast(new Overview(view));
        return overviews.getLast();
    }
}
