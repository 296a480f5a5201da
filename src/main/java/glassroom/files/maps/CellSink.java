package glassroom.files.maps;

/** Takes what the layers of a Tiled map put on its cells, which are numbered in reading order. */
interface CellSink {
    /**
     * A tile or an object lies on the cells from {@code first} to just before {@code end}.
     *
     * @param tile a global id without its flip flags, or 0 for an object that is no tile
     */
    void cover(Layer layer, int tile, int first, int end);
}
