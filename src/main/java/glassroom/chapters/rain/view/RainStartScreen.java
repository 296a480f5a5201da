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
    private static final Box CARD = Box.around(RainPicture.PLOT.centre(), 404, 318);
    private static final double STAGE_PITCH = 47;

    void draw() {
        GardenLevel level = state.round().level();
        Vec top = new Vec(CARD.centre().x(), CARD.y());
        double width = CARD.width() - 24;
        widgets.sketch()
                .rect(CARD, 12, Style.solid(Role.PAPER).outlined(Role.GUIDE).width(1));
        widgets.title(top.plus(0, 42), width, 30, level.name(), Role.INK);
        widgets.words(top.plus(0, 80), width, 16, level.goal(), Role.INK);
        Text terms = Text.of(
                "rain.start.terms", setup.get(RainSettings.PRACTICE), level.ticks(setup) / Game.TICKS_PER_SECOND);
        widgets.words(top.plus(0, 106), width, 15, terms, Role.MUTED);
        widgets.mainButton(RainControls.START, Text.of("rain.button.start"), Box.around(top.plus(0, 156), 190, 46));
        widgets.words(top.plus(0, 216), width, 14, Text.of("rain.start.choose"), Role.MUTED);
        for (int number = 1; number <= GardenLevel.FIRST_ENDLESS; number++) {
            stage(number, top.plus(STAGE_PITCH * (number - (1 + GardenLevel.FIRST_ENDLESS) / 2.0), 266));
        }
    }

    private void stage(int number, Vec at) {
        boolean endless = number == GardenLevel.FIRST_ENDLESS;
        boolean chosen = Math.min(state.round().level().number(), GardenLevel.FIRST_ENDLESS) == number;
        Text name = endless ? Text.of("rain.button.endless") : Text.of("rain.stage." + number);
        BoardSigns.plate(widgets.sketch(), RainControls.STAGE + number, name, Box.around(at, 42, 56), chosen);
        widgets.title(
                at.plus(0, endless ? 0 : -8), 36, endless ? 28 : 20, Text.plain(endless ? "∞" : number), Role.INK);
        for (int star = 0; star < 3 && !endless; star++) {
            widgets.star(at.plus(12 * (star - 1), 15), 5.5, star < StageStars.onStage(number, state.stars()));
        }
    }
}
