package glassroom.files.maps;

/** A rectangle of tiles: all of a layer, or one chunk of an infinite map. */
record TileBlock(int x, int y, int width, int height) {
    long area() {
        return (long) width * height;
    }
}
