package glassroom.classroom;

import glassroom.json.JsonResources;
import glassroom.json.JsonTree;
import glassroom.lesson.Chapter;
import glassroom.lesson.settings.Types;
import java.util.List;

/** A chapter's guided tour. */
public record Tour(Chapter chapter, List<TourStop> stops) {
    public static Tour of(Chapter chapter) {
        JsonTree stops = JsonResources.PROVIDED.read("/tours/" + chapter.game().id() + ".json");
        return new Tour(chapter, stops.items().stream().map(Tour::stop).toList());
    }

    /** A stop's name among those of all tours, and the stem of its messages. */
    public String key(TourStop stop) {
        return chapter.game().id() + ".tour." + stop.id();
    }

    private static TourStop stop(JsonTree part) {
        part.only("id", "game", "topic", "diagram", "example", "pitfalls", "paused", "fromStart", "task");
        return new TourStop(
                part.get("id").text(),
                part.find("game").map(JsonTree::text).orElse(null),
                part.get("topic").text(),
                part.find("diagram").map(JsonTree::text).orElse(null),
                part.find("example").map(JsonTree::text).orElse(null),
                part.find("pitfalls").map(Tour::texts).orElse(null),
                flag(part, "paused"),
                flag(part, "fromStart"),
                part.get("task").items().stream().map(Tour::texts).toList());
    }

    private static boolean flag(JsonTree part, String name) {
        return part.find(name).map(flag -> flag.as(Types.FLAG)).orElse(false);
    }

    private static List<String> texts(JsonTree list) {
        return list.items().stream().map(JsonTree::text).toList();
    }
}
