package glassroom.files.maps;

import glassroom.text.Names;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tile and object layers of a Tiled map, with a different name for each. */
record LayerNames(List<Layer> layers, List<String> names) {
    /** A layer goes by its own name, else with its groups, else with its place in the list too. Tile layers count first. */
    static LayerNames of(List<Layer> withGroups) {
        List<Layer> all = withGroups.stream()
                .filter(layer -> layer.kind != Layer.Kind.OTHER)
                .toList();
        List<String> own = all.stream().map(layer -> layer.name).toList();
        List<String> paths = all.stream().map(Layer::path).toList();
        List<Layer> byKind = all.stream()
                .sorted((one, other) -> one.kind.compareTo(other.kind))
                .toList();
        return new LayerNames(
                all,
                IntStream.range(0, all.size())
                        .mapToObj(i -> Collections.frequency(own, own.get(i)) == 1
                                ? own.get(i)
                                : Collections.frequency(paths, paths.get(i)) == 1
                                        ? paths.get(i)
                                        : paths.get(i) + "#" + (byKind.indexOf(all.get(i)) + 1))
                        .toList());
    }

    String of(Layer layer) {
        return names.get(layers.indexOf(layer));
    }

    List<Layer> ofKind(Layer.Kind kind) {
        return layers.stream().filter(layer -> layer.kind == kind).toList();
    }

    /** The layers that a name stands for: one, those of a group, or several split by commas. Empty if it is unclear. */
    Optional<List<Layer>> find(String typed) {
        return one(typed).or(() -> {
            List<Optional<List<Layer>>> each =
                    Pattern.compile("[,、，]").splitAsStream(typed).map(this::one).toList();
            return each.isEmpty() || each.contains(Optional.<List<Layer>>empty())
                    ? Optional.empty()
                    : Optional.of(each.stream()
                            .flatMap(found -> found.orElseThrow().stream())
                            .toList());
        });
    }

    private Optional<List<Layer>> one(String typed) {
        if (names.contains(typed)) {
            return Optional.of(List.of(layers.get(names.indexOf(typed))));
        }
        List<Layer> matches = layers.stream()
                .flatMap(Layer::withGroups)
                .distinct()
                .filter(layer -> Names.same(typed, layer.name) || Names.same(typed, layer.path()))
                .toList();
        return matches.stream().map(Layer::path).distinct().count() == 1
                ? Optional.of(layers.stream()
                        .filter(layer -> layer.withGroups().anyMatch(matches::contains))
                        .toList())
                : Optional.empty();
    }
}
