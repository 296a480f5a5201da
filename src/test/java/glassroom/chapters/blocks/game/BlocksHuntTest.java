package glassroom.chapters.blocks.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.blocks.PieceKind;
import glassroom.chapters.blocks.lines.LinesSettings;
import glassroom.lesson.input.Key;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Benches;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksHuntTest {
    @ParameterizedTest
    @CsvSource({"true,2", "false,4"})
    void anIDownTheShaftShowsTheSkippedRows(boolean buggy, int lines) {
        BlocksPlayer player = hunting("skip-after-clear", buggy)
                .tap(Key.UP)
                .hold(Key.RIGHT, 30)
                .tap(Key.SPACE);

        assertThat(player.state.lines()).isEqualTo(lines);
    }

    @ParameterizedTest
    @CsvSource({"true,0", "false,1"})
    void theFirstPieceFillsTheTopRowByItself(boolean buggy, int lines) {
        assertThat(hunting("skip-top-row", buggy).idle(120).state.lines()).isEqualTo(lines);
    }

    @ParameterizedTest
    @CsvSource({"true,2", "false,3"})
    void atTheBrimTheSecondPieceShowsTheSkippedRows(boolean buggy, int lines) {
        Setup brim = Benches.huntSetup(BlocksGame.GAME, LinesSettings.SKIP_TOP_ROW);
        BlocksPlayer player = new BlocksPlayer(brim.with(BlocksGame.GAME.pitfall("skip-after-clear"), buggy));
        assertThat(player.tap(Key.SPACE).idle(60).tap(Key.SPACE).state.lines()).isEqualTo(lines);
    }

    @ParameterizedTest
    @CsvSource({"true,3", "false,0"})
    void anUprightISticksOverTheShaft(boolean buggy, int state) {
        BlocksPlayer player =
                hunting("lopsided-kicks", buggy).tap(Key.Z).hold(Key.RIGHT, 30).tap(Key.UP);

        assertThat(player.piece().state()).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"true,1", "false,0"})
    void aTurnedPieceComesBackTurned(boolean buggy, int state) {
        BlocksPlayer player = hunting("shared-shape", buggy).tap(Key.UP, Key.C, Key.SPACE, Key.C);

        assertThat(player.piece().kind()).isEqualTo(PieceKind.I);
        assertThat(player.piece().state()).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"true,17", "false,19"})
    void aFlatIStopsAboveTheFloor(boolean buggy, int row) {
        assertThat(hunting("whole-box", buggy)
                        .tap(Key.SPACE)
                        .state
                        .well()
                        .rows()
                        .get(row))
                .isEqualTo("...IIII...");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theFirstSevenPiecesShowEitherShuffle(boolean buggy) {
        assertThat(firstSeven(hunting("naive-shuffle", buggy)).subList(0, 2).equals(List.of(PieceKind.I, PieceKind.O)))
                .isEqualTo(!buggy);
        assertThat(Set.copyOf(firstSeven(hunting("no-bag", buggy))).size() == 7).isEqualTo(!buggy);
    }

    private static List<PieceKind> firstSeven(BlocksPlayer player) {
        return Stream.concat(Stream.of(player.piece().kind()), player.state.supply().queue().pieces().stream())
                .toList();
    }

    private static BlocksPlayer hunting(String id, boolean buggy) {
        Pitfall pitfall = BlocksGame.GAME.pitfall(id);
        return new BlocksPlayer(Benches.huntSetup(BlocksGame.GAME, pitfall).with(pitfall, buggy));
    }
}
