package glassroom.chapters.blocks;

import glassroom.algo.blocks.Spin;
import glassroom.chapters.blocks.lines.LinesSettings;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateSettings;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Old;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The playable well. */
public final class BlocksGame implements Game<BlocksState> {
    public static final BlocksGame GAME = new BlocksGame();

    /** The action, and the button on the picture, that starts a new game. */
    static final String AGAIN = "again";

    private BlocksGame() {}

    @Override
    public String id() {
        return BlocksSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return BlocksSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return Stream.concat(RotateSettings.PITFALLS.stream(), LinesSettings.PITFALLS.stream())
                .toList();
    }

    @Override
    public List<Key> keys() {
        return List.of(Key.LEFT, Key.RIGHT, Key.DOWN, Key.SPACE, Key.UP, Key.Z, Key.C, Key.R);
    }

    @Override
    public Setup huntingGround(Pitfall pitfall) {
        return HuntingGrounds.of(pitfall);
    }

    @Override
    public BlocksState start(Setup setup, Calls calls) {
        return start(setup, new Dice(setup.get(BlocksSettings.SEED)));
    }

    private static BlocksState start(Setup setup, Dice dice) {
        return BlocksRules.start(Board.well(setup.get(BlocksSettings.BOARD)), dice);
    }

    /** A new game rolls on from the old one's dice, so that its pieces come in a new order. */
    @Override
    public BlocksState tick(BlocksState state, Keys keys, Setup setup, Calls calls, Consumer<Event> events) {
        return keys.presses(Key.R)
                ? start(setup, state.supply().dice())
                : new BlocksRules(state, keys, setup, events).play();
    }

    @Override
    public BlocksState touch(BlocksState state, Gesture gesture, Setup setup, Calls calls, Consumer<Event> events) {
        return gesture.equals(new Gesture.Action(AGAIN))
                ? start(setup, state.supply().dice())
                : state;
    }

    @Override
    public boolean resumesOn(Gesture gesture) {
        return gesture.equals(new Gesture.Action(AGAIN));
    }

    /** Switching the shared-shape bug off also mends the templates that it turned. */
    @Override
    public BlocksState settle(BlocksState state, Setup setup, Calls calls, Consumer<Event> events) {
        return setup.isOn(RotateSettings.SHARED_SHAPE)
                ? state
                : state.with(state.supply().with(Supply.UNTURNED));
    }

    @Override
    public Picture picture(BlocksState state, Setup setup, Calls calls) {
        return new BlocksPicture(state, setup).draw();
    }

    @Override
    public Values result(BlocksState state, List<Event> events) {
        return Values.of("score", state.score())
                .and("lines", state.lines())
                .and("over", state.phase() instanceof Phase.Over)
                .and("held", state.supply().held());
    }

    @Override
    public Values facts(BlocksState state) {
        return Values.of(
                "turnedTemplates",
                state.supply().templates().values().stream()
                        .filter(template -> template.state() != 0)
                        .count());
    }

    @Override
    public Optional<Setup> lastCall(Topic<?, ?> topic, BlocksState state, Setup setup) {
        return topic instanceof RotateTopic
                ? Optional.ofNullable(state.lastTurn()).map(BlocksState.Attempt::inputs)
                : Optional.ofNullable(state.lastLanding()).map(BlocksState.Landing::inputs);
    }

    /** The falling piece opens the turn that it would make now, and the stack opens its last scan. */
    @Override
    public Optional<Why> inspect(BlocksState state, Setup setup, Calls calls, Vec at, Topic<?, ?> onShow) {
        Cell cell = Cell.at(at, 1);
        if (state.phase() instanceof Phase.Falling falling
                && falling.piece().cells().contains(cell)) {
            return Optional.of(
                    Old.why(RotateTopic.TOPIC, RotateSettings.inputs(state.well(), falling.piece(), Spin.CW, setup)));
        }
        return lastCall(LinesTopic.TOPIC, state, setup)
                .filter(inputs -> Board.of(state.well()).isWall(cell))
                .map(inputs -> Old.why(LinesTopic.TOPIC, inputs));
    }
}
