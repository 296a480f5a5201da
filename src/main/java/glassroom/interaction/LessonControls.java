package glassroom.interaction;

import glassroom.lesson.Lesson;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Place;
import java.util.List;

/** The controls that a lesson has, and where each stands, from what it declares. */
public record LessonControls(Lesson lesson) {
    /** More actions than this go into a menu. */
    private static final int MOST_BUTTONS = 3;

    /** The flags in the menu of things to show. */
    public List<Setting<?>> overlays() {
        return placed(lesson.settings(), Place.OVERLAYS);
    }

    /** The settings that are always in sight, beside the picture. */
    public List<Setting<?>> toolbar() {
        return placed(lesson.settings(), Place.TOOLBAR);
    }

    /** Of the settings that matter now, those that the settings panel has. */
    public static List<Setting<?>> panel(List<Setting<?>> shown) {
        return placed(shown, Place.PANEL);
    }

    /** The tool that is in use at first, or the empty string if there is none. */
    public String firstTool() {
        return lesson.tools().stream().findFirst().orElse("");
    }

    public boolean hasToolMenu() {
        return lesson.tools().size() > 1;
    }

    /** Whether its actions are in a menu, and not a button each. */
    public boolean hasActionMenu() {
        return lesson.actions().size() > MOST_BUTTONS;
    }

    private static List<Setting<?>> placed(List<Setting<?>> settings, Place place) {
        return settings.stream().filter(setting -> setting.place() == place).toList();
    }
}
