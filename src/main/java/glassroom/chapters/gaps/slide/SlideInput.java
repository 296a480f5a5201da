package glassroom.chapters.gaps.slide;

import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;

/**
 * One move of a box through a level, in pixels.
 *
 * @param at the box's centre
 */
public record SlideInput(Vec at, Vec size, Vec move, TileLevel level) {
    static SlideInput of(Setup setup) {
        return new SlideInput(
                setup.get(SlideSettings.AT),
                setup.get(SlideSettings.SIZE),
                setup.get(SlideSettings.MOVE),
                new TileLevel(setup.get(SlideSettings.GRID), setup.get(SlideSettings.DECKS)));
    }

    Setup toSetup() {
        return Setup.DEFAULTS
                .with(SlideSettings.GRID, level.tiles())
                .with(SlideSettings.DECKS, level.platforms())
                .with(SlideSettings.AT, at)
                .with(SlideSettings.SIZE, size)
                .with(SlideSettings.MOVE, move);
    }

    /** The box before it moves. */
    public Box box() {
        return boxAt(at);
    }

    public Box boxAt(Vec centre) {
        return Box.around(centre, size.x(), size.y());
    }

    public SlideInput from(Vec centre) {
        return new SlideInput(centre, size, move, level);
    }

    SlideInput moving(Vec other) {
        return new SlideInput(at, size, other, level);
    }

    public SlideInput in(TileLevel other) {
        return new SlideInput(at, size, move, other);
    }
}
