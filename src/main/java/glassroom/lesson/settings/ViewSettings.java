package glassroom.lesson.settings;

import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** The hidden settings in which a {@link Framing} keeps a pinned view. Scenes hold them, so a topic keeps its form. */
public sealed interface ViewSettings {
    List<Setting<?>> all();

    /** Empty if no view is pinned. */
    Optional<Box> read(Setup setup);

    Setup write(Setup setup, Box view);

    private static <T> Setting<T> hidden(String topic, String name, Type<T> type, T initial) {
        return Setting.of(topic, name, type, initial).in(Setting.Place.HIDDEN);
    }

    /** For a view of a fixed shape. */
    record CentreAndWidth(Setting<Vec> centre, Setting<Double> width, double aspect) implements ViewSettings {
        public static CentreAndWidth of(String topic, double aspect) {
            return new CentreAndWidth(
                    hidden(topic, "viewCentre", Types.POINT, Vec.ZERO),
                    hidden(topic, "viewWidth", Types.decimal(1, 100 * Type.FARTHEST, 1), 100.0),
                    aspect);
        }

        @Override
        public List<Setting<?>> all() {
            return List.of(centre, width);
        }

        @Override
        public Optional<Box> read(Setup setup) {
            return setup.has(width)
                    ? Optional.of(Box.around(setup.get(centre), setup.get(width), setup.get(width) / aspect))
                    : Optional.empty();
        }

        @Override
        public Setup write(Setup setup, Box view) {
            return setup.with(centre, Framing.typable(view.centre())).with(width, view.width());
        }
    }

    /** For a view of any shape. */
    record Corners(Setting<Vec> from, Setting<Vec> to) implements ViewSettings {
        public static Corners of(String topic) {
            return new Corners(
                    hidden(topic, "viewFrom", Types.POINT, Vec.ZERO), hidden(topic, "viewTo", Types.POINT, Vec.ZERO));
        }

        @Override
        public List<Setting<?>> all() {
            return List.of(from, to);
        }

        @Override
        public Optional<Box> read(Setup setup) {
            return Optional.of(Box.holding(setup.get(from), setup.get(to)))
                    .filter(view -> Math.min(view.width(), view.height()) > 0);
        }

        @Override
        public Setup write(Setup setup, Box view) {
            return setup.with(from, Framing.typable(view.corner()))
                    .with(to, Framing.typable(new Vec(view.right(), view.bottom())));
        }
    }
}
