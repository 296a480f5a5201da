package glassroom.chapters.bullets.view;

import glassroom.chapters.bullets.game.BulletsSettings;
import glassroom.chapters.bullets.game.FightPattern;
import glassroom.lesson.settings.Setup;

/** The settings that the game's picture reads. */
public record FieldOptions(FightPattern fight, double shipRadius, boolean showNearest, boolean showGraze) {
    public static FieldOptions of(Setup setup) {
        return new FieldOptions(
                FightPattern.of(setup),
                setup.get(BulletsSettings.SHIP_RADIUS),
                setup.get(BulletsSettings.SHOW_NEAREST),
                setup.get(BulletsSettings.SHOW_GRAZE));
    }
}
