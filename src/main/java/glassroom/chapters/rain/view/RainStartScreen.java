package glassroom.chapters.rain.view;

import glassroom.chapters.rain.art.BoardSigns;
import glassroom.chapters.rain.game.GardenLevel;
import glassroom.chapters.rain.game.RainControls;
import glassroom.chapters.rain.game.RainSettings;
import glassroom.chapters.rain.game.RainState;
import glassroom.chapters.rain.game.StageStars;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Text;

/** The card over the garden before a round: its name, its goal, the start button and the choice of stage. */
record RainStartScreen(RainWidgets widgets, RainState state, Setup setup) {
    private static final Box CARD = Box.around(RainPicture.PLOT.centre(), 440, 330);
    private static final double STAGE_PITCH = 53;

    void draw() {
        GardenLevel level = state.round().level();
        Vec top = new Vec(CARD.centre().x(), CARD.y());
        double width = CARD.width() - 12;
        widgets.sketch()
                .rect(CARD, 12, Style.solid(Role.PAPER).outlined(Role.GUIDE).width(1));
        widgets.title(top.plus(0, 40), width, 34, level.name(), Role.INK);
        widgets.words(top.plus(0, 82), width, 18, level.goal(), Role.INK);
        Text terms = Text.of(
                "rain.start.terms", setup.get(RainSettings.PRACTICE), level.ticks(setup) / Game.TICKS_PER_SECOND);
        widgets.words(top.plus(0, 110), width, 17, terms, Role.MUTED);
        widgets.mainButton(RainControls.START, "start", Box.around(top.plus(0, 166), 220, 56));
        widgets.controls(picker -> {
            picker.words(top.plus(0, 228), width, 17, Text.of("rain.start.choose"), Role.MUTED);
            for (int number = 1; number <= GardenLevel.FIRST_ENDLESS; number++) {
                stage(picker, number, top.plus(STAGE_PITCH * (number - (1 + GardenLevel.FIRST_ENDLESS) / 2.0), 281));
            }
        });
    }

    private void stage(RainWidgets picker, int number, Vec at) {
        boolean endless = number == GardenLevel.FIRST_ENDLESS;
        boolean chosen = Math.min(state.round().level().number(), GardenLevel.FIRST_ENDLESS) == number;
        Text name = endless ? Text.of("rain.button.endless") : Text.of("rain.stage." + number);
        BoardSigns.plate(picker.sketch(), RainControls.STAGE + number, name, Box.around(at, 48, 68), chosen);
        picker.title(
                Box.around(at.plus(0, endless ? 0 : -10), 46, 48),
                endless ? 30 : 24,
                Text.plain(endless ? "∞" : number),
                Role.INK);
        for (int star = 0; star < 3 && !endless; star++) {
            picker.star(at.plus(14 * (star - 1), 21), 6.5, star < StageStars.onStage(number, state.stars()));
        }
    }
}
