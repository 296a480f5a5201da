package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Flood;
import glassroom.algo.rain.Side;
import glassroom.algo.rain.Tile;
import glassroom.chapters.rain.board.Edge;
import glassroom.chapters.rain.board.Spread;
import glassroom.chapters.rain.board.Trowel;
import glassroom.lesson.Example;
import glassroom.lesson.Moment;
import glassroom.lesson.Old;
import glassroom.lesson.OldShortTopic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Breadth-first flood fill through pipes. */
public final class FloodTopic implements OldShortTopic<Spread> {
    public static final FloodTopic TOPIC = new FloodTopic();

    private FloodTopic() {}

    /** A call that opens at the test of one edge. */
    public static Why at(Setup inputs, Edge edge) {
        return Old.why(
                TOPIC,
                inputs,
                step -> step.label().equals("edge") && Edge.testedAt(step).equals(edge));
    }

    @Override
    public String id() {
        return FloodSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(FloodSettings.BOARD, FloodSettings.SHOW_MASKS);
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(FloodSettings.ONE_SIDED, FloodSettings.NO_VISITED);
    }

    @Override
    public List<String> tools() {
        return Trowel.TOOLS;
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("garden", ""),
                new Example("closed-door", "board=S3,I1,L,P3/R,R,L3,P3"),
                new Example("loop", "board=S3,T,L1,R/R,L3,T2,P3"),
                new Example("two-sources", "board=S3,I1,T,I1,T,I1,S1/R,R,I,R,I,R,R/R,R,P,R,P,R,R"),
                new Example(
                        "ripples", "board=X,X,X,X,X,X,P3/X,X,X,S,X,X,X/X,R,X,X,X,R,X/X,X,X,X,X,X,X/P1,X,X,X,X,X,X"));
    }

    @Override
    public List<Excerpt> code(Setup setup) {
        return List.of(Excerpt.of(Flood.class, "spread", "crosses"));
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "tile",
                Role.FOCUS,
                "next",
                Role.RESULT,
                "queue",
                Role.SECONDARY,
                "visited",
                Role.COOL,
                "distance",
                Role.PRIMARY);
    }

    @Override
    public Setup problem(Dice dice) {
        return FloodExercises.problem(dice);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        Board board = setup.get(FloodSettings.BOARD);
        Board edited = gesture instanceof Gesture.Press press ? Trowel.use(board, press.tool(), press) : board;
        return edited.equals(board) ? setup : setup.with(FloodSettings.BOARD, edited);
    }

    @Override
    public Spread compute(Setup setup, Probe probe) {
        return Spread.of(setup.get(FloodSettings.BOARD), probe);
    }

    @Override
    public Values fields(Spread spread) {
        Board board = spread.board();
        List<Integer> masks = board.tiles().stream().map(Tile::mask).toList();
        List<List<Integer>> rows = IntStream.range(0, board.height())
                .mapToObj(y -> masks.subList(y * board.width(), (y + 1) * board.width()))
                .toList();
        return Values.of("masks", rows)
                .and("wet", List.copyOf(spread.distances().keySet()))
                .and("distances", List.copyOf(spread.distances().values()))
                .and("watered", spread.watered())
                .and("finished", spread.finished());
    }

    @Override
    public Text summary(Spread spread) {
        if (!spread.finished()) {
            return text("result.endless", Spread.budget(spread.board()));
        }
        int wet = spread.distances().size();
        int plants = spread.board().plants().size();
        if (wet == 0 || plants == 0) {
            return text(wet == 0 ? "result.noSource" : "result.noPlant");
        }
        return text(spread.watered() ? "result.watered" : "result.dry", wet, wet == 1, spread.wetPlants(), plants);
    }

    @Override
    public Text narrate(Step step) {
        return step.label().equals("edge") ? verdict(step) : OldShortTopic.super.narrate(step);
    }

    /** Why water does or does not cross a tested edge. */
    private static Text verdict(Step test) {
        Values values = test.values();
        boolean open = values.flag("open");
        String verdict =
                values.number("out") == 0 ? "shut" : values.number("in") != 0 ? "open" : open ? "forced" : "blocked";
        Side facing = Edge.testedAt(test).side().opposite();
        return new Text.Message(
                "flood.step.edge." + verdict, values.and("facing", facing).asMap());
    }

    @Override
    public Picture picture(Moment<Setup, Spread> moment, double progress) {
        return new FloodDiagram(moment, progress).draw();
    }

    @Override
    public Optional<Question> question(Moment<Setup, Spread> moment) {
        return moment.isAt("take") ? FloodExercises.nextWet(moment) : Optional.empty();
    }
}
