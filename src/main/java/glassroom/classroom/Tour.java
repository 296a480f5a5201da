package glassroom.classroom;

import glassroom.lesson.settings.Types;
import glassroom.json.JsonResources;
import glassroom.json.Part;
import com.fasterxml.jackson.databind.ObjectMapper;
import glassroom.lesson.Chapter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** A chapter's guided tour. */
public record Tour(Chapter chapter, List<Stop> stops) {
    public static Tour of(Chapter chapter) {
        Part stops = JsonResources.PROVIDED.read("/tours/" + chapter.game().id() + ".json");
        return new Tour(chapter, stops.items().stream().map(Tour::stop).toList());
    }

    /** A stop's name among those of all tours, and the stem of its messages. */
    public String key(Stop stop) {
        return chapter.game().id() + ".tour." + stop.id();
    }

    private static Stop stop(Part part) {
        part.only("id", "game", "topic", "diagram", "pitfalls", "paused", "task");
        return new Stop(
                part.get("id").text(),
                part.find("game").map(Part::text).orElse(null),
                part.get("topic").text(),
                part.find("diagram").map(Part::text).orElse(null),
                part.find("pitfalls").map(Tour::texts).orElse(null),
                part.find("paused").map(flag -> flag.as(Types.FLAG)).orElse(false),
                part.get("task").items().stream().map(Tour::texts).toList());
    }

    private static List<String> texts(Part list) {
        return list.items().stream().map(Part::text).toList();
    }
}
