package glassroom.chapters.bullets.view;

import glassroom.chapters.bullets.game.BulletsSettings;
import glassroom.chapters.bullets.game.FightPattern;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;

/**
 * The settings that the game's picture reads.
 *
 * @param ownPattern whether a learner's pattern fires, so that there are no waves to announce
 * @param walls whether bullets bounce off the field's sides
 */
public record FieldOptions(
        FightPattern fight,
        boolean ownPattern,
        double shipRadius,
        boolean showNearest,
        boolean showGraze,
        boolean walls,
        boolean ghosts) {
    public static FieldOptions of(Setup setup, Calls calls) {
        return new FieldOptions(
                FightPattern.of(setup),
                calls.isReplaced(PatternTopic.TOPIC),
                setup.get(BulletsSettings.SHIP_RADIUS),
                setup.get(BulletsSettings.SHOW_NEAREST),
                setup.get(BulletsSettings.SHOW_GRAZE),
                setup.get(BulletsSettings.BOUNCE),
                setup.get(Game.GHOSTS));
    }
}
