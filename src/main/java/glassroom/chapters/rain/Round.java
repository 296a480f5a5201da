package glassroom.chapters.rain;

import glassroom.algo.rain.Board;
import glassroom.chapters.rain.board.Turn;
import glassroom.lesson.Event;
import glassroom.lesson.settings.Setup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One go at a level.
 *
 * @param clock ticks since it was dealt, which time its animations
 * @param hinting whether the next right turn is on show
 */
record Round(Level level, Phase phase, int clock, Garden garden, Tally tally, boolean hinting) {
    /** The first drops fall for this long before the sources run. */
    private static final int LEAD_TICKS = 20;

    enum Phase {
        READY,
        TURNING,
        /** The outcome is decided, and the water is on its way. */
        RAINING,
        OVER,
        EDITING
    }

    static Round of(Level level, Phase phase, Setup setup) {
        Garden garden = Garden.of(level, setup);
        return new Round(
                level,
                phase,
                0,
                phase == Phase.EDITING ? garden.with(Water.still(garden.spread())) : garden,
                Tally.NONE,
                false);
    }

    boolean hasRained() {
        return phase == Phase.RAINING || phase == Phase.OVER;
    }

    /** Practice goes on after the last plant is wet, but counts as cleared for as long as it is. */
    boolean isCleared(Setup setup) {
        return garden.isWatered()
                && (phase == Phase.OVER || (phase == Phase.TURNING && setup.get(RainSettings.PRACTICE)));
    }

    int ticksLeft(Setup setup) {
        return Math.max(0, level.ticks(setup) - tally.ticks());
    }

    /** For each of the three stars, whether it is won: every plant wet, par, and an early rain with no help. */
    List<Boolean> stars(Setup setup) {
        boolean clear = garden.isWatered();
        return List.of(
                clear,
                clear && tally.turns() <= level.par().orElse(Integer.MAX_VALUE),
                clear && !tally.helped() && ticksLeft(setup) > 0);
    }

    Optional<Turn> hint() {
        return garden.plan()
                .filter(any -> hinting)
                .flatMap(plan -> plan.turnsLeft(garden.board()).stream().findFirst());
    }

    Round ticked(Setup setup, Consumer<Event> events) {
        Tally spent =
                phase != Phase.TURNING ? tally : setup.get(RainSettings.PRACTICE) ? tally.withHelp() : tally.ticked();
        boolean ends = phase == Phase.RAINING && clock >= garden.water().endTick();
        Round next = new Round(level, ends ? Phase.OVER : phase, clock + 1, garden, spent, hinting);
        if (ends) {
            RainEvents.ending(next, setup).forEach(events);
        }
        return next.ticksLeft(setup) == 0 && !setup.get(RainSettings.PRACTICE) ? next.rained(setup, events) : next;
    }

    Round turned(Turn turn, Setup setup, Consumer<Event> events) {
        Board board = garden.board();
        if (phase != Phase.TURNING
                || !board.contains(turn.cell())
                || !board.tile(turn.cell()).kind().isPipe()) {
            return this;
        }
        Garden turned = garden.turned(turn, clock, setup);
        events.accept(RainEvents.turn(turn, board, turned, setup));
        return new Round(level, phase, clock, turned, tally.turned(), false);
    }

    Round hinted() {
        return phase == Phase.TURNING
                ? new Round(level, phase, clock, garden.replanned(), tally.withHelp(), true)
                : this;
    }

    Round rained(Setup setup, Consumer<Event> events) {
        if (phase != Phase.TURNING) {
            return this;
        }
        Garden wet = garden.replanned().with(Water.poured(garden.spread(), clock + LEAD_TICKS));
        events.accept(RainEvents.rain(wet, setup));
        return new Round(level, Phase.RAINING, clock, wet, tally, false);
    }

    /** Takes up a change of pitfalls, unless the outcome is decided already. */
    Round settled(Setup setup) {
        if (phase == Phase.EDITING) {
            return Round.of(level, phase, setup);
        }
        return hasRained() ? this : new Round(level, phase, clock, garden.reflooded(clock, setup), tally, hinting);
    }
}
