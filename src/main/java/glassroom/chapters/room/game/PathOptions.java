package glassroom.chapters.room.game;

import glassroom.algo.search.SearchRules;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.smooth.SmoothSettings;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import java.util.ArrayList;
import java.util.List;

/**
 * How the enemy searches. It plans again whenever these change.
 *
 * @param smooths whether it pulls each path straight
 * @param chosen the names of the search settings that are given, and of the search pitfalls that are on. Saved play
 *     counts on a new plan even when a setting is only given its default
 */
public record PathOptions(SearchRules rules, Anchor anchor, boolean smooths, List<String> chosen) {
    static PathOptions of(Setup setup) {
        List<String> chosen = new ArrayList<>();
        for (Setting<?> setting : PathSettings.SHARED) {
            if (setup.has(setting)) {
                chosen.add(setting.name());
            }
        }
        for (Pitfall pitfall : PathTopic.TOPIC.pitfalls()) {
            if (setup.isOn(pitfall)) {
                chosen.add(pitfall.id());
            }
        }
        boolean smooths = setup.get(SmoothSettings.IN_GAME);
        if (smooths && setup.isOn(SmoothSettings.THIN_RAY)) {
            chosen.add(SmoothSettings.THIN_RAY.id());
        }
        return new PathOptions(PathSettings.rules(setup), setup.get(PathSettings.ANCHOR), smooths, List.copyOf(chosen));
    }
}
