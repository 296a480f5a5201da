package glassroom.chapters.blocks;

import glassroom.algo.blocks.Kind;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.BlocksState.Attempt;
import glassroom.chapters.blocks.BlocksState.Landing;
import glassroom.chapters.blocks.Phase.Clearing;
import glassroom.chapters.blocks.Phase.Falling;
import glassroom.chapters.blocks.Phase.Over;
import glassroom.chapters.blocks.lines.LinesSettings;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateSettings;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.lesson.Event;
import glassroom.lesson.Old;
import glassroom.lesson.Why;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out one tick, on a scratch copy of the state. */
final class BlocksRules {
    private static final int SOFT_DROP_TICKS = 2;
    private static final Set<Key> KEPT_WHILE_CLEARING = Set.of(Key.UP, Key.Z, Key.C);

    private final Setup setup;
    private final Keys keys;
    private final Consumer<Event> events;
    private final int tick;
    private final AutoRepeat repeat;
    private Well well;
    private Phase phase;
    private Supply supply;
    private int score;
    private int lines;
    private @Nullable Attempt lastTurn;
    private @Nullable Landing lastLanding;

    BlocksRules(BlocksState state, Keys keys, Setup setup, Consumer<Event> events) {
        this.setup = setup;
        this.keys = keys;
        this.events = events;
        tick = state.tick() + 1;
        repeat = state.repeat().after(keys);
        well = state.well();
        phase = state.phase();
        supply = state.supply();
        score = state.score();
        lines = state.lines();
        lastTurn = state.lastTurn();
        lastLanding = state.lastLanding();
    }

    static BlocksState start(Well well, Dice dice) {
        Supply supply = Supply.of(dice);
        Phase phase = entering(supply.make(supply.next()), well, 0);
        return new BlocksState(0, well, phase, supply.advanced(), AutoRepeat.IDLE, 0, 0, null, null);
    }

    BlocksState play() {
        boolean wasOver = phase instanceof Over;
        if (phase instanceof Clearing clearing) {
            clear(clearing);
        } else {
            steer(keys.pressed());
            if (phase instanceof Falling falling) {
                fall(falling);
            }
        }
        if (!wasOver && phase instanceof Over) {
            events.accept(new Event("blocks.event.over", Values.of("score", score), Role.BAD, null));
        }
        return new BlocksState(tick, well, phase, supply, repeat, score, lines, lastTurn, lastLanding);
    }

    private void clear(Clearing clearing) {
        Set<Key> early = Stream.concat(clearing.early().stream(), keys.pressed().stream())
                .filter(KEPT_WHILE_CLEARING::contains)
                .collect(Collectors.toUnmodifiableSet());
        if (clearing.age() < Clearing.TICKS) {
            phase = new Clearing(clearing.before(), clearing.rows(), clearing.age() + 1, early);
        } else {
            takeNext();
            steer(early);
        }
    }

    private void steer(Set<Key> pressed) {
        if (pressed.contains(Key.C) && !supply.swapped() && phase instanceof Falling falling) {
            hold(falling.piece().kind());
        }
        if (pressed.contains(Key.UP) != pressed.contains(Key.Z) && phase instanceof Falling falling) {
            turn(falling, pressed.contains(Key.UP) ? Spin.CW : Spin.CCW);
        }
        boolean shifts =
                repeat.fires(setup.get(BlocksSettings.REPEAT_DELAY), setup.get(BlocksSettings.REPEAT_INTERVAL));
        if (shifts && phase instanceof Falling falling) {
            Piece shifted = falling.piece().moved(new Cell(repeat.direction(), 0));
            phase = well.fits(shifted) ? falling.steered(shifted) : falling;
        }
    }

    private void hold(Kind kind) {
        Kind held = supply.held();
        if (held == null) {
            takeNext();
        } else {
            phase = entering(supply.make(held), well, tick);
        }
        supply = supply.holding(kind);
    }

    private void turn(Falling falling, Spin spin) {
        Piece piece = falling.piece();
        Map<Kind, Piece> templates = new EnumMap<>(supply.templates());
        Rotation.Result result =
                new Rotation(well, setup.get(RotateSettings.KICKS), templates).turn(piece, spin, setup.silentProbe());
        supply = supply.with(templates);
        lastTurn = new Attempt(tick, RotateSettings.inputs(well, piece, spin, setup), result);
        Values facts = Values.of("piece", piece.kind()).and("kick", result.kick());
        Why why = Old.why(
                RotateTopic.TOPIC, lastTurn.inputs(), step -> !step.label().equals("share"));
        if (result.kick() == null) {
            events.accept(new Event("blocks.event.refused", facts, Role.BAD, why));
            return;
        }
        phase = falling.steered(result.piece());
        if (!result.piece().at().equals(piece.at())) {
            events.accept(new Event("blocks.event.kick", facts, Role.RESULT, why));
        }
    }

    private void fall(Falling falling) {
        Piece piece = falling.piece();
        Piece lower = piece.moved(new Cell(0, 1));
        if (keys.presses(Key.SPACE)) {
            Piece dropped = well.dropped(piece);
            lock(dropped, dropped.at().y() - piece.at().y());
        } else if (well.fits(lower)) {
            int pace = Math.min(
                    setup.get(BlocksSettings.FALL), keys.holds(Key.DOWN) ? SOFT_DROP_TICKS : Integer.MAX_VALUE);
            phase = keys.presses(Key.DOWN) || falling.waited() + 1 >= pace ? falling.fallen(lower) : falling.waiting();
        } else if (falling.rested() + 1 < setup.get(BlocksSettings.LOCK_DELAY)) {
            phase = falling.resting();
        } else {
            lock(piece, 0);
        }
    }

    private void lock(Piece piece, int rowsDropped) {
        if (piece.cells().stream().anyMatch(cell -> cell.y() < 0)) {
            phase = new Over(piece, tick);
            return;
        }
        Well stacked = well.with(piece);
        LineClear clear = LineClear.scan(stacked, setup.silentProbe());
        lastLanding = new Landing(tick, LinesSettings.inputs(stacked, setup), piece, rowsDropped, clear);
        well = clear.well();
        if (clear.cleared().isEmpty()) {
            takeNext();
            return;
        }
        score += clear.score();
        lines += clear.cleared().size();
        phase = new Clearing(stacked, clear.cleared(), 0, Set.of());
        Values facts = Values.of("rows", clear.cleared().size()).and("score", clear.score());

        events.accept(new Event("blocks.event.clear", facts, Role.GOOD, LinesTopic.firstFullRow(lastLanding.inputs())));
    }

    private void takeNext() {
        phase = entering(supply.make(supply.next()), well, tick);
        supply = supply.advanced();
    }

    private static Phase entering(Piece piece, Well well, int tick) {
        return well.fits(piece) ? Falling.of(piece) : new Over(piece, tick);
    }
}
