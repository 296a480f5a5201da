package glassroom.chapters.blocks.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.bag.BagTopic;
import glassroom.chapters.blocks.drop.DropTopic;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateSettings;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.chapters.rain.Painted;
import glassroom.contract.Exercises;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Call;
import glassroom.lesson.Event;
import glassroom.lesson.Example;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.code.Starters;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks under a learner's drops, turns, scans and shuffles. */
class BlocksOwnCodeTest {
    private static final String NO_TURN = "return new TurnResult(p, null);";
    private static final String NO_CLEAR = "return new ClearResult(well, List.of(), 0);";

    private final List<Event> events = new ArrayList<>();
    private Frame<BlocksState> frame = Frame.first(BlocksGame.GAME, Setup.DEFAULTS);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "new Piece(p.kind(), -1, p.shape(), p.at())",
                "new Piece(PieceKind.I, 3, p.shape(), p.at().plus(-3, 4))",
                "p.placed(new Cell(Integer.MIN_VALUE, Integer.MAX_VALUE))",
                "p.placed(new Cell(-5, -7))",
                "p.placed(new Cell(4, 23))",
                "new Piece(p.kind(), 1, new Matrix(Integer.MAX_VALUE, p.shape().blocks()), p.at())",
                "new Piece(p.kind(), 1, new Matrix(3, List.of()), p.at())",
                "new Piece(p.kind(), 1, new Matrix(3, Collections.nCopies(9999, p.at())), p.at())",
                "new Piece(p.kind(), 1, new Matrix(8, List.of(new Cell(-2, 0), new Cell(-2, 0), new Cell(3, 5))), p.at())"
            })
    void noPieceBreaksTheGameOrTheDiagram(String piece) {
        play(turn("Piece wild = " + piece + "; return new TurnResult(wild, new Cell(Integer.MIN_VALUE, 7), wild);"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Well(List.of()), List.of(), 0",
                "new Well(Collections.nCopies(20, \"#\")), List.of(), 0",
                "new Well(Collections.nCopies(20, \"a<\\u0000\\ud800あ.....\")), List.of(0), -1",
                "new Well(Collections.nCopies(20, \"##########\")), List.of(19, 19), Integer.MIN_VALUE",
                "well, List.of(Integer.MIN_VALUE), 100",
                "well, Collections.nCopies(9999, 3), 100",
                "Well.EMPTY, Collections.nCopies(20, 0), Integer.MAX_VALUE"
            })
    void noWellBreaksTheGameOrTheDiagram(String parts) {
        play(scan("return new ClearResult(" + parts + ");"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true, 0, well",
                "false, 36, well",
                "true, 36, Well.EMPTY",
                "true, Integer.MIN_VALUE, well",
                "true, 1, new Well(List.of())",
                "true, 1, new Well(Collections.nCopies(20, \"a<........\"))"
            })
    void noDropBreaksTheGameOrTheDiagram(String parts) {
        play(drop("return new DropResult(" + parts + ");"));
    }

    @Test
    void aSmallPictureLeavesOutTheNamesOfItsGhosts() {
        begin(drop("return new DropResult(true, 3, well);"), "seed=14");
        tap(Key.SPACE);
        RenderOptions look = new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM);
        Layout small = new Painter(new StrictSurface())
                .paint(frame.picture(frame.setup()), new Box(0, 0, 270, 185), look, null);
        assertThat(small.texts())
                .extracting(Layout.PaintedText::text)
                .contains("NEXT")
                .noneMatch(text -> text.startsWith("dashed"));
    }

    @Test
    void aPieceThatAlwaysFitsStaysInSight() {
        begin(drop("return new DropResult(true, 1, well);"), "fallTicks=1 repeatDelay=1 repeatInterval=1");
        frame = frame.after(new Input.Keyboard(Keys.pressing(Key.LEFT)), events::add);
        for (int tick = 0; tick < 120; tick++) {
            frame = frame.next(events::add);
            frame.shown().forEach(call -> call.topic().complete(call.setup()));
        }
        draw();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "List.of()",
                "Collections.nCopies(7, \"I\")",
                "Collections.nCopies(7, \"?\")",
                "Collections.nCopies(9999, \"I\")",
                "Collections.nCopies(7, items.get(picks.below(Integer.MAX_VALUE) % 7))",
                "List.of(items.get(picks.below(Integer.MIN_VALUE)))"
            })
    void noBagBreaksTheGameOrTheDiagram(String order) {
        Implementations code = shuffle("return " + order + ";");
        play(code);
        for (Example example : BagTopic.TOPIC.examples()) {
            Run run = code.run(BagTopic.TOPIC, example.setup(BagTopic.TOPIC));
            StrictSurface.check(run.picture(run.size() - 1).apply(1));
        }
    }

    @Test
    void aWrongDropHasAGhostUntilNewCodeMakesItAgain() {
        begin(drop("return new DropResult(true, 3, well);"), "seed=14");
        tap(Key.SPACE);
        assertThat(texts(frame.setup()))
                .contains("dashed: the right landing", "dashed: the right stack, which scores 0");

        use(Implementations.OURS);
        assertThat(frame.state().well().rows().get(19)).isEqualTo("...IIII...");
    }

    @Test
    void newCodeDealsTheQueueAgainAndOnlyABrokenBagHasAGhost() {
        PieceQueue ours = frame.state().supply().queue();

        use(shuffle("return Collections.nCopies(7, \"T\");"));
        assertThat(frame.state().supply().queue().pieces()).containsOnly(PieceKind.T);
        assertThat(texts(frame.setup())).contains("dashed: the right next pieces");
        use(shuffle("return items;"));
        assertThat(texts(frame.setup())).doesNotContain("dashed: the right next pieces");
        use(Implementations.OURS);
        assertThat(frame.state().supply().queue()).isEqualTo(ours);
    }

    @Test
    void endlessLoopsAreFaults() {
        for (Implementations code :
                List.of(turn("while (true) {}"), scan("while (true) {}"), drop("while (true) {}"))) {
            events.clear();
            begin(code, "kicks=srs");
            tap(Key.UP, Key.SPACE);
            assertThat(events).extracting(Event::key).contains(Event.FAULT);
            draw();
        }
    }

    @Test
    void aWrongTurnHasAGhostUntilNewCodeMakesItAgain() {
        begin(turn(NO_TURN), BlocksPlayer.startingWith(PieceKind.T, "..........").setup);
        tap(Key.DOWN, Key.UP, Key.LEFT);
        assertThat(texts(frame.setup())).contains("dashed: the right turn");
        assertThat(texts(frame.setup().with(Game.GHOSTS, false))).doesNotContain("dashed: the right turn");
        use(Implementations.OURS);
        assertThat(((BlocksPhase.Falling) frame.state().phase()).piece())
                .isEqualTo(Pieces.of(PieceKind.T, 1, new Cell(2, 1)));
    }

    @Test
    void aWrongScanHasAGhostUntilNewCodeMakesItAgain() {
        begin(scan(NO_CLEAR), BlocksPlayer.startingWith(PieceKind.O, "####..####/####..####").setup);
        tap(Key.SPACE);
        assertThat(texts(frame.setup())).contains("dashed: the right stack, which scores 200");
        Implementations starter =
                Implementations.OURS.with(Exercises.compiled(LinesTopic.TOPIC, Exercises.starter(LinesTopic.TOPIC)));
        use(starter);
        use(starter);
        assertThat(frame.state().well()).isEqualTo(Well.EMPTY);
        assertThat(frame.state().score()).isEqualTo(200);
        assertThat(frame.state().lines()).isEqualTo(2);
        assertThat(texts(frame.setup())).noneMatch(text -> text.startsWith("dashed"));
    }

    @Test
    void templatesStayTurnedUntilTheCodeIsMended() {
        String buggy = new Starters(RotateTopic.TOPIC.exercise(), Language.EN).with(RotateSettings.SHARED_SHAPE);
        begin(
                Implementations.OURS.with(Exercises.compiled(RotateTopic.TOPIC, buggy)),
                BlocksPlayer.startingWith(PieceKind.T, "..........").setup);
        tap(Key.UP, Key.SPACE);
        use(frame.implementations());
        assertThat(frame.state().supply().make(PieceKind.T).state()).isEqualTo(1);
        use(Implementations.OURS.with(Exercises.compiled(RotateTopic.TOPIC, buggy.replace("template = tried;", ""))));
        assertThat(frame.state().supply().make(PieceKind.T).state()).isZero();
    }

    /** Our code must cope with what the learner's leaves behind, too. */
    private void play(Implementations code) {
        begin(code, "kicks=srs board=###...####/###...####");
        for (int piece = 0; piece < 9; piece++) {
            tap(Key.UP, Key.Z, Key.LEFT);
            draw();
            if (piece == 4) {
                use(Implementations.OURS);
                tap(Key.UP);
                use(code);
            }
            tap(Key.SPACE);
            StrictSurface.check(frame.picture(frame.setup()));
            IntStream.rangeClosed(0, BlocksPhase.Clearing.TICKS).forEach(tick -> frame = frame.next(events::add));
        }
        assertThat(frame.shown()).isNotEmpty();
    }

    private void draw() {
        StrictSurface.check(frame.picture(frame.setup()));
        for (Call<?, ?> call : frame.shown()) {
            Run run = frame.implementations().run(call.topic(), call.topic().complete(call.setup()));
            StrictSurface.check(run.picture(run.size() - 1).apply(1));
            assertThat(Language.JA.say(run.summary())).isNotBlank();
        }
    }

    private void begin(Implementations code, String settings) {
        begin(code, BlocksGame.GAME.read(settings));
    }

    private void begin(Implementations code, Setup setup) {
        frame = Frame.first(BlocksGame.GAME, code, setup);
    }

    private void use(Implementations code) {
        frame = frame.after(new Input.Code(code), events::add);
    }

    private void tap(Key... keys) {
        for (Key key : keys) {
            frame = frame.after(new Input.Keyboard(Keys.pressing(key)), events::add)
                    .next(events::add)
                    .after(new Input.Keyboard(Keys.NONE), events::add);
        }
    }

    private List<String> texts(Setup seen) {
        return Painted.texts(frame.picture(seen));
    }

    private static Implementations turn(String body) {
        String header = "static TurnResult turn(Well well, Piece p, Spin spin, KickRule rule)";
        return Implementations.OURS.with(
                Exercises.compiled(RotateTopic.TOPIC, "class Mine { " + header + " { " + body + " } }"));
    }

    private static Implementations drop(String body) {
        return Implementations.OURS.with(Exercises.compiled(
                DropTopic.TOPIC, "class Mine { static DropResult drop(Well well, Piece p) { " + body + " } }"));
    }

    private static Implementations shuffle(String body) {
        String header = "static List<String> shuffle(List<String> items, Picks picks)";
        return Implementations.OURS.with(
                Exercises.compiled(BagTopic.TOPIC, "class Mine { " + header + " { " + body + " } }"));
    }

    private static Implementations scan(String body) {
        return Implementations.OURS.with(Exercises.compiled(
                LinesTopic.TOPIC, "class Mine { static ClearResult scan(Well well) { " + body + " } }"));
    }
}
