package glassroom.chapters.blocks.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.chapters.blocks.lines.LinesInput;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateInput;
import glassroom.chapters.blocks.rotate.RotateSettings;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.cli.Console;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Implementations;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocksGameTest {
    private static final String EMPTY = "..........";

    @Test
    void aPieceFallsARowASecond() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, EMPTY);

        assertThat(player.idle(59).piece().at()).isEqualTo(new Cell(3, 0));
        assertThat(player.idle(1).piece().at()).isEqualTo(new Cell(3, 1));
    }

    @ParameterizedTest
    @CsvSource({"1,4", "10,4", "11,5", "12,5", "13,6", "40,7"})
    void aHeldKeyMovesOnceAndThenRepeats(int ticks, int column) {
        assertThat(BlocksPlayer.startingWith(PieceKind.T, EMPTY)
                        .hold(Key.RIGHT, ticks)
                        .piece()
                        .at()
                        .x())
                .isEqualTo(column);
    }

    @Test
    void theLaterOfTwoSidewaysKeysWins() {
        Keys both = new Keys(Set.of(Key.LEFT, Key.RIGHT), Set.of(Key.LEFT));
        BlocksPlayer player =
                BlocksPlayer.startingWith(PieceKind.T, EMPTY).tap(Key.RIGHT).tick(both);
        IntStream.range(0, 20).forEach(i -> player.tick(both.stillHeld()));

        assertThat(player.piece().at().x()).isZero();
    }

    @Test
    void aLandedPieceLocksAfterHalfASecondWithoutAMove() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, EMPTY)
                .hold(Key.DOWN, 35)
                .idle(20)
                .tap(Key.LEFT);

        assertThat(player.idle(28).stacked()).isZero();
        assertThat(player.idle(1).stacked()).isEqualTo(4);
    }

    @Test
    void wigglingCannotPutOffTheLockForEver() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, EMPTY).hold(Key.DOWN, 35);
        IntStream.range(0, 25).forEach(i -> player.tap(Key.LEFT, Key.RIGHT));

        assertThat(player.stacked()).isEqualTo(4);
    }

    @Test
    void holdingSpaceDropsOnePiece() {
        assertThat(new BlocksPlayer().hold(Key.SPACE, 100).stacked()).isEqualTo(4);
    }

    @Test
    void theHoldWorksOncePerPieceAndGivesItBackUnturned() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, EMPTY);
        Piece first = player.piece();
        PieceKind second = player.state.supply().next();

        assertThat(player.tap(Key.UP, Key.C, Key.C).piece().kind()).isEqualTo(second);
        assertThat(player.tap(Key.SPACE, Key.C).piece()).isEqualTo(first);
    }

    @Test
    void aClearScoresAndKeepsAnEarlyTurnForTheNextPiece() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.O, "####..####/####..####")
                .tap(Key.SPACE, Key.UP)
                .idle(BlocksPhase.Clearing.TICKS);

        assertThat(player.state.score()).isEqualTo(200);
        assertThat(player.stacked()).isZero();
        assertThat(player.piece().state()).isEqualTo(1);
        assertThat(player.why()).isEqualTo(new Step("remove", Values.of("y", 19).and("cleared", 1)));
    }

    @Test
    void whyOpensAKickOrARefusalUnderTheGamesPitfalls() {
        BlocksPlayer sound = BlocksPlayer.startingWith(PieceKind.I, EMPTY);
        BlocksPlayer buggy = BlocksPlayer.startingWith(PieceKind.I, EMPTY);
        buggy.setup = buggy.setup.with(BlocksGame.GAME.pitfall("lopsided-kicks"), true);
        Stream.of(sound, buggy)
                .forEach(player -> player.tap(Key.Z).hold(Key.RIGHT, 30).tap(Key.UP));

        assertThat(sound.why())
                .isEqualTo(new Step("fit", Values.of("kick", new Cell(-2, 0)).and("state", 0)));
        assertThat(buggy.why().is(Rotation.Label.REFUSE)).isTrue();
    }

    @Test
    void aSharedShapeTurnsLaterPiecesUntilItIsSwitchedOff() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, EMPTY);
        player.setup = player.setup.with(RotateSettings.SHARED_SHAPE, true);
        player.tap(Key.UP);

        assertThat(player.state.supply().make(PieceKind.T).state()).isEqualTo(1);
        assertThat(BlocksGame.GAME
                        .settle(player.state, Setup.DEFAULTS, Calls.under(Setup.DEFAULTS), player.events::add)
                        .supply()
                        .make(PieceKind.T)
                        .state())
                .isZero();
    }

    @Test
    void theGameActsOnWhatOtherCodeAnswers() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, EMPTY);
        Piece inTheWall = Pieces.of(PieceKind.T, 2, new Cell(-1, 5));
        player.implementations = Implementations.OURS
                .with(RotateTopic.TOPIC, (input, probe) -> new TurnResult(inTheWall, new Cell(-4, 5), inTheWall))
                .with(LinesTopic.TOPIC, (input, probe) -> new ClearResult(input.well(), List.of(), 7));

        assertThat(player.tap(Key.UP).piece()).isEqualTo(inTheWall);
        assertThat(player.state.supply().make(PieceKind.T).state()).isEqualTo(2);
        assertThat(player.tap(Key.SPACE).stacked()).isEqualTo(3);
        assertThat(player.state.score()).isEqualTo(7);
    }

    @Test
    void aClickOpensTheFallingPiecesTurnOrTheStacksLastScan() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.T, "#.........");
        Cell stack = new Cell(0, 19);

        assertThat(player.inspect(new Cell(4, 0)).orElseThrow().call().input())
                .isEqualTo(new RotateInput(player.state.well(), player.piece(), Spin.CW, KickRule.SIDEWAYS));
        assertThat(player.inspect(stack)).isEmpty();
        assertThat(player.tap(Key.SPACE).inspect(stack).orElseThrow().call().input())
                .isEqualTo(new LinesInput(player.state.well()));
        assertThat(player.inspect(new Cell(9, 19))).isEmpty();
        assertThat(player.tap(Key.R).inspect(stack)).isEmpty();
    }

    @Test
    void aHardDropAndARefusedMoveOpenTheTestThatFailed() {
        BlocksPlayer player = BlocksPlayer.startingWith(PieceKind.O, EMPTY).hold(Key.LEFT, 40);

        assertThat(player.events).isEmpty();
        assertThat(player.idle(1).tap(Key.LEFT).why().values().get("at", Cell.class))
                .isEqualTo(new Cell(-1, 0));
        assertThat(player.tap(Key.SPACE).why().values().get("at", Cell.class)).isEqualTo(new Cell(0, 19));
        assertThat(player.events).extracting(Event::key).containsExactly("blocks.event.blocked", "blocks.event.drop");
    }

    @Test
    void leftAloneTheWellFills() {
        JsonNode result = Console.result("play blocks seed=1 --ticks 36000");

        assertThat(result.get("over").asBoolean()).isTrue();
        assertThat(result.get("lines").asInt()).isZero();
    }

    @Test
    void theGameEndsOnceAndStartsAgainOnR() {
        BlocksPlayer player = new BlocksPlayer();
        IntStream.range(0, 30).forEach(i -> player.tap(Key.SPACE));

        assertThat(player.events)
                .filteredOn(event -> !event.isRoutine())
                .extracting(Event::key)
                .containsExactly("blocks.event.over");
        assertThat(player.tap(Key.R).stacked()).isZero();
        assertThat(player.state.phase()).isInstanceOf(BlocksPhase.Falling.class);
    }

    @Property(seed = "1", tries = 30)
    void theBagsAreThoseThatSavedPlayWasDealt(@ForAll int seed) {
        BlocksPlayer player = new BlocksPlayer("seed=" + seed);
        Dice dice = new Dice(seed);
        // Six pieces and their queue use two bags, and a new game goes on with the next.
        for (int game = 0; game < 3; game++) {
            List<PieceKind> expected = new ArrayList<>();
            for (int bags = 0; bags < 2; bags++, dice = dice.next()) {
                List<PieceKind> bag = new ArrayList<>(List.of(PieceKind.values()));
                dice.roll().shuffle(bag);
                expected.addAll(bag);
            }
            List<PieceKind> dealt = new ArrayList<>();
            for (int piece = 0; piece < 5; piece++) {
                dealt.add(player.piece().kind());
                player.tap(Key.SPACE);
            }
            dealt.add(player.piece().kind());
            dealt.addAll(player.state.supply().queue().pieces());

            assertThat(dealt).isEqualTo(expected);
            player.tap(Key.R);
        }
    }

    /** Rows that lack only their middle make random keys clear lines too. */
    @Property(seed = "2", tries = 5)
    void inALongRandomGameNothingOverlapsAndNoCellIsLost(@ForAll int seed, @ForAll KickRule kicks) {
        BlocksPlayer player = new BlocksPlayer("seed=" + seed, "kicks=" + kicks, "board=" + "###...####/".repeat(8));
        SeededRandom random = new Dice(seed).roll();
        List<Key> keys = List.of(Key.LEFT, Key.RIGHT, Key.DOWN, Key.UP, Key.Z, Key.C);
        long atStart = player.stacked();
        int landed = 0;
        for (int tick = 0; tick < 10_000; tick++) {
            BlocksState before = player.state;
            if (before.phase() instanceof BlocksPhase.Over) {
                player.tap(Key.R);
                landed = 0;
            } else {
                player.tap(random.nextInt(12) == 0 ? Key.SPACE : keys.get(random.nextInt(keys.size())));
                landed += Objects.equals(before.lastLanding(), player.state.lastLanding()) ? 0 : 1;
            }
            assertThat(player.stacked()).isEqualTo(atStart + 4L * landed - 10L * player.state.lines());
            if (player.state.phase() instanceof BlocksPhase.Falling falling) {
                assertThat(Rotation.hits(player.state.well(), falling.piece())).isEmpty();
            }
        }
        assertThat(player.events).extracting(Event::key).contains("blocks.event.clear", "blocks.event.kick");
    }
}
