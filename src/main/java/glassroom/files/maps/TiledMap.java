package glassroom.files.maps;

import glassroom.text.BadInput;
import glassroom.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A map from the Tiled editor, in either notation. */
record TiledMap(Path file, TiledScan.Scanner scanner, TiledScan outline, TileBlock bounds, LayerNames layers)
        implements MapFile {
    private static final int MOST_LISTED = 100;

    static TiledMap read(Path file, TiledScan.Scanner scanner) {
        return TextFile.read(file, text -> {
            TiledScan outline = new TiledScan();
            scanner.scan(text, outline);
            LayerNames layers = LayerNames.of(outline.layers);
            if (layers.layers().isEmpty()) {
                throw new BadInput("maps.tiled.noLayer");
            }
            if (!outline.orientation.isEmpty() && !outline.orientation.equalsIgnoreCase("orthogonal")) {
                throw new BadInput("maps.tiled.orientation", Lines.quoted(outline.orientation));
            }
            TileBlock bounds = outline.bounds();
            outline.tilesets.load(file);
            return new TiledMap(file, scanner, outline, bounds, layers);
        });
    }

    @Override
    public Optional<LoadedMap> find(WallChoice choice) {
        List<Layer> named = choice.layers().stream()
                .flatMap(name -> layers.find(name).orElseThrow(() -> unknown(name)).stream())
                .distinct()
                .toList();
        TiledWalls walls = new TiledWalls(this);
        if (choice.tiles().isPresent()) {
            return Optional.of(walls.ofTiles(choice.tiles().get(), named));
        }
        return named.isEmpty() ? walls.asMarked() : Optional.of(walls.ofLayers(named));
    }

    @Override
    public MapContents survey() {
        return TiledContents.of(this, layers.layers());
    }

    private BadInput unknown(String name) {
        List<String> names = layers.names().stream().map(Lines::printable).toList();
        return TextFile.fault(file, Text.of("maps.layer.unknown", name, Sentences.list(names, MOST_LISTED)));
    }
}
