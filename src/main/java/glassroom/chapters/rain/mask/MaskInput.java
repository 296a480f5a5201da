package glassroom.chapters.rain.mask;

import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.settings.Setup;

/**
 * A tile to turn.
 *
 * @param from the clockwise turns that it has had before, from 0 to 3
 * @param turns the clockwise turns to make now, or negative to turn back
 */
public record MaskInput(TileKind kind, int from, int turns) {
    /** Turning a tile on from where it stands. */
    public static MaskInput turning(PipeTile tile, int turns) {
        return new MaskInput(tile.kind(), tile.turns(), turns);
    }

    /** Turning an unturned tile to where this one stands. */
    public static MaskInput reaching(PipeTile tile) {
        return new MaskInput(tile.kind(), 0, tile.turns());
    }

    static MaskInput of(Setup setup) {
        return new MaskInput(setup.get(MaskSettings.TILE), setup.get(MaskSettings.FROM), setup.get(MaskSettings.TURNS));
    }

    Setup applyTo(Setup setup) {
        return setup.with(MaskSettings.TILE, kind).with(MaskSettings.FROM, from).with(MaskSettings.TURNS, turns);
    }

    /** The tile as it looks before the turns. */
    PipeTile start() {
        return new PipeTile(kind, from);
    }

    /** The tile as it looks after them. */
    PipeTile end() {
        return start().turned(turns);
    }
}
