package glassroom.chapters.rain.view;

import glassroom.chapters.rain.board.BoardLetters;
import glassroom.chapters.rain.game.Garden;
import glassroom.chapters.rain.game.GardenEditor;
import glassroom.chapters.rain.game.GardenLevel;
import glassroom.chapters.rain.game.RainControls;
import glassroom.chapters.rain.game.RainRound;
import glassroom.chapters.rain.game.RainSettings;
import glassroom.chapters.rain.game.RainState;
import glassroom.chapters.rain.game.StageStars;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** All that surrounds the garden: the sky above it, and the scores and buttons beside it. */
public final class RainPicture {
    static final Box VIEW = new Box(0, 0, 620, 530);
    /** The square that the garden fills. */
    static final Box PLOT = new Box(6, 72, 448, 448);

    static final double SIDE_WIDTH = 150;
    private static final double SIDE_X = 542;
    private static final int URGENT_TICKS = 3 * Game.TICKS_PER_SECOND;

    private final Sketch sketch = new Sketch();
    private final RainWidgets widgets = new RainWidgets(sketch);
    private final RainState state;
    private final RainRound round;
    private final Setup setup;

    private RainPicture(RainState state, Setup setup) {
        this.state = state;
        this.setup = setup;
        round = state.round();
    }

    /** The whole game: the garden, and all that surrounds it. */
    public static Picture of(RainState state, Setup setup) {
        return Picture.of(new GardenPicture(state, setup).draw(), new RainPicture(state, setup).draw());
    }

    /** The middle of the side column at a height. */
    static Vec side(double y) {
        return new Vec(SIDE_X, y);
    }

    /** One of the four places for buttons at the foot of the side column. */
    static Box slot(int index) {
        return Box.around(side(361 + 47 * index), SIDE_WIDTH, 38);
    }

    private Panel draw() {
        if (round.phase() == RainRound.Phase.EDITING) {
            new GardenEditorPanel(widgets, round, setup).draw();
            return sketch.panel(VIEW);
        }
        new SkyPicture(sketch, round, setup).draw();
        if (round.phase() == RainRound.Phase.READY) {
            new RainStartScreen(widgets, state, setup).draw();
            welcome();
        } else {
            scores();
            buttons();
        }
        return sketch.panel(VIEW);
    }

    private void welcome() {
        widgets.star(side(32).plus(-22, 0), 15, true);
        widgets.title(side(33).plus(20, 0), 48, 24, Text.plain(StageStars.total(state.stars())), Role.INK);
        List<String> moves = List.of("turn", "back", "move", "rain");
        for (int i = 0; i < moves.size(); i++) {
            widgets.title(side(100 + 62 * i), SIDE_WIDTH, 15, Text.of("rain.help." + moves.get(i)), Role.INK);
            widgets.words(
                    side(121 + 62 * i), SIDE_WIDTH, 14, Text.of("rain.help." + moves.get(i) + ".how"), Role.MUTED);
        }
        if (setup.has(RainSettings.BOARD) && round.level().number() != GardenLevel.OWN) {
            widgets.button(RainControls.STAGE + GardenLevel.OWN, Text.of("rain.stage.0"), slot(2));
        }
        widgets.button(
                GardenEditor.OPEN + BoardLetters.TYPE.format(round.level().board()),
                Text.of("rain.button.edit"),
                slot(3));
    }

    private void scores() {
        widgets.title(side(20), SIDE_WIDTH, 18, round.level().name(), Role.INK);
        if (round.phase() == RainRound.Phase.OVER) {
            boolean clear = round.garden().isWatered();
            widgets.title(side(76), SIDE_WIDTH, 32, Text.of("rain.side.outcome", clear), clear ? Role.GOOD : Role.BAD);
        } else if (setup.get(RainSettings.PRACTICE) || round.hasRained()) {
            widgets.title(side(76), SIDE_WIDTH, 28, Text.of("rain.side.untimed", round.hasRained()), Role.COOL);
        } else {
            int left = round.ticksLeft(setup);
            widgets.title(
                    side(76),
                    SIDE_WIDTH,
                    48,
                    Text.formula("{0:1}", left * Game.TICK_SECONDS),
                    left < URGENT_TICKS ? Role.BAD : Role.INK);
        }
        widgets.words(side(116), SIDE_WIDTH, 14, status(), Role.MUTED);
        widgets.title(side(164), SIDE_WIDTH, 28, Text.plain(round.tally().turns()), Role.INK);
        Text turns = Text.of("rain.side.turns", round.tally().turns() == 1);
        Text par = round.level()
                .par()
                .map(fewest -> Text.of("rain.side.par", turns, fewest))
                .orElse(turns);
        widgets.words(side(191), SIDE_WIDTH, 14, par, Role.MUTED);
        List<Boolean> stars = round.stars(setup);
        for (int i = 0; i < stars.size(); i++) {
            boolean won = round.phase() == RainRound.Phase.OVER && stars.get(i);
            sketch.rect(
                    Box.around(side(236 + 32 * i), SIDE_WIDTH, 29),
                    won ? Style.tint(Role.SECONDARY, 0.16) : Style.solid(Role.FLOOR));
            widgets.star(side(237 + 32 * i).plus(-60, 0), 11, won);
            widgets.words(
                    side(236 + 32 * i).plus(13, 0), 118, 13, Text.of("rain.star." + i), won ? Role.INK : Role.MUTED);
        }
    }

    private Text status() {
        Garden garden = round.garden();
        if (round.hinting()) {
            return round.hint()
                    .map(turn -> Text.of("rain.side.hint", turn.quarters() > 0))
                    .orElse(Text.of("rain.side.noHint", garden.plan().isPresent()));
        } else if (round.phase() == RainRound.Phase.RAINING) {
            return Text.NONE;
        } else if (round.phase() == RainRound.Phase.TURNING && !setup.get(RainSettings.PRACTICE)) {
            return Text.of("rain.side.seconds");
        }
        return garden.flooded().finished()
                ? Text.of(
                        "rain.side.plants",
                        garden.flooded().wetPlants(),
                        garden.board().plants().size())
                : Text.of(setup.get(Game.GHOSTS) ? "rain.side.endless" : "rain.side.busy");
    }

    private void buttons() {
        boolean advances = round.isCleared(setup) && round.level().hasNext();
        if (advances) {
            widgets.mainButton(RainControls.NEXT, Text.of("rain.button.next"), slot(round.hasRained() ? 1 : 0));
        } else if (round.phase() == RainRound.Phase.TURNING) {
            widgets.mainButton(RainControls.RAIN, Text.of("rain.button.rain"), slot(0));
        }
        if (round.phase() == RainRound.Phase.TURNING) {
            widgets.button(RainControls.HINT, Text.of("rain.button.hint"), slot(1));
        }
        if (round.phase() == RainRound.Phase.OVER && !advances) {
            widgets.mainButton(RainControls.START, Text.of("rain.button.again"), slot(2));
        } else {
            widgets.button(RainControls.START, Text.of("rain.button.again"), slot(2));
        }
        widgets.button(RainControls.MENU, Text.of("rain.button.menu"), slot(3));
    }
}
