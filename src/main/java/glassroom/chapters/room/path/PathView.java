package glassroom.chapters.room.path;

import glassroom.lesson.settings.Setup;

/** The settings that only the diagram reads. */
public record PathView(
        Comparison comparison, HeatMap heat, SearchZoom zoom, boolean numbers, boolean arrows, boolean openList) {
    public static PathView of(Setup setup) {
        return new PathView(
                setup.get(PathSettings.COMPARE),
                setup.get(PathSettings.HEAT),
                setup.get(PathSettings.ZOOM),
                setup.get(PathSettings.NUMBERS),
                setup.get(PathSettings.ARROWS),
                setup.get(PathSettings.OPEN_LIST));
    }
}
