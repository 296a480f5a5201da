package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.game.BlocksPhase.Clearing;
import glassroom.chapters.blocks.game.BlocksPhase.Falling;
import glassroom.chapters.blocks.game.BlocksPhase.Over;
import glassroom.chapters.blocks.game.BlocksState.Attempt;
import glassroom.chapters.blocks.game.BlocksState.Landing;
import glassroom.chapters.blocks.lines.LinesInput;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateInput;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Why;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out one tick, on a scratch copy of the state. */
final class BlocksRules {
    private static final int SOFT_DROP_TICKS = 2;
    private static final Set<Key> KEPT_WHILE_CLEARING = Set.of(Key.UP, Key.Z, Key.C);

    private final BlocksOptions options;
    private final Calls calls;
    private final Keys keys;
    private final Consumer<Event> events;
    private final int tick;
    private final AutoRepeat repeat;
    private Well well;
    private BlocksPhase phase;
    private PieceSupply supply;
    private int score;
    private int lines;
    private @Nullable Attempt lastTurn;
    private @Nullable Landing lastLanding;

    BlocksRules(BlocksState state, Keys keys, BlocksOptions options, Calls calls, Consumer<Event> events) {
        this.options = options;
        this.calls = calls;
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
        PieceSupply supply = PieceSupply.of(dice);
        BlocksPhase phase = entering(supply.make(supply.next()), well, 0);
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
        boolean shifts = repeat.fires(options.repeatDelay(), options.repeatInterval());
        if (shifts && phase instanceof Falling falling) {
            Piece shifted = falling.piece().moved(new Cell(repeat.direction(), 0));
            phase = Wells.fits(well, shifted) ? falling.steered(shifted) : falling;
        }
    }

    private void hold(PieceKind kind) {
        PieceKind held = supply.held();
        if (held == null) {
            takeNext();
        } else {
            enter(held);
        }
        supply = supply.holding(kind);
    }

    private void turn(Falling falling, Spin spin) {
        Piece piece = falling.piece();
        Call<RotateInput, TurnResult> call =
                calls.show(calls.make(RotateTopic.TOPIC, new RotateInput(well, piece, spin, options.kicks())));
        TurnResult result = call.output();
        lastTurn = new Attempt(tick, call.input(), result, calls.isReplaced(RotateTopic.TOPIC));
        Values facts = Values.of("piece", piece.kind()).and("kick", result.kick());
        Why why = RotateTopic.outcome(call);
        if (result.kick() == null) {
            events.accept(new Event("blocks.event.refused", facts, Role.BAD, why));
            return;
        }
        phase = falling.steered(result.piece());
        supply = supply.withTemplate(piece.kind(), result.template());
        if (!result.piece().at().equals(piece.at())) {
            events.accept(new Event("blocks.event.kick", facts, Role.RESULT, why));
        }
    }

    private void fall(Falling falling) {
        Piece piece = falling.piece();
        Piece lower = piece.moved(new Cell(0, 1));
        if (keys.presses(Key.SPACE)) {
            Piece dropped = Wells.dropped(well, piece);
            lock(dropped, dropped.at().y() - piece.at().y());
        } else if (Wells.fits(well, lower)) {
            int pace = Math.min(options.fallTicks(), keys.holds(Key.DOWN) ? SOFT_DROP_TICKS : Integer.MAX_VALUE);
            phase = keys.presses(Key.DOWN) || falling.waited() + 1 >= pace ? falling.fallen(lower) : falling.waiting();
        } else if (falling.rested() + 1 < options.lockDelay()) {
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
        Well stacked = Wells.stacked(well, piece);
        Call<LinesInput, ClearResult> scan = calls.show(calls.make(LinesTopic.TOPIC, new LinesInput(stacked)));
        ClearResult clear = scan.output();
        lastLanding = new Landing(tick, piece, rowsDropped, scan.input(), clear, calls.isReplaced(LinesTopic.TOPIC));
        well = clear.well();
        score += clear.score();
        if (clear.cleared().isEmpty()) {
            takeNext();
            return;
        }

        lines += clear.cleared().size();
        phase = new Clearing(stacked, clear.cleared(), 0, Set.of());
        Values facts = Values.of("rows", clear.cleared().size()).and("score", clear.score());

        events.accept(new Event("blocks.event.clear", facts, Role.GOOD, LinesTopic.firstFullRow(scan)));
    }

    private void takeNext() {
        enter(supply.next());
        supply = supply.advanced();
    }

    private void enter(PieceKind kind) {
        phase = entering(supply.make(kind), well, tick);
        lastTurn = null;
    }

    private static BlocksPhase entering(Piece piece, Well well, int tick) {
        return Wells.fits(well, piece) ? Falling.of(piece) : new Over(piece, tick);
    }
}
