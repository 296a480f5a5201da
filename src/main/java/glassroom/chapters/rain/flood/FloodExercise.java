package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Side;
import glassroom.algo.rain.WetTile;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Touched;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The flood, for a learner to write. */
public final class FloodExercise implements Exercise<FloodInput, FloodOutput, FloodExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        boolean spread(int[][] masks, List<Cell> sources, List<Cell> plants, List<WetTile> wet);
    }

    static final FloodExercise EXERCISE = new FloodExercise();

    /** Enough to list each tile of the largest board from each of its sides, and then some. */
    private static final int MOST_LISTED = 10_000;

    private FloodExercise() {}

    @Override
    public Topic<FloodInput, FloodOutput> topic() {
        return FloodTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Optional<Judge<FloodInput, FloodOutput, Methods>> judge() {
        return Optional.of(FloodJudge.JUDGE);
    }

    @Override
    public List<Class<?>> types() {
        return List.of(WetTile.class, Side.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("spread").giving("isInside"));
    }

    @Override
    public FloodOutput answer(Methods code, FloodInput input, Tracing tracing) {
        PipeBoard board = input.board();
        int[][] masks = board.masks();
        tracing.watch(masks);
        List<WetTile> wet = new ArrayList<>();
        boolean watered = code.spread(masks, new ArrayList<>(board.sources()), new ArrayList<>(board.plants()), wet);
        return new FloodOutput(checked(wet), watered, true);
    }

    /** The guard checks only what a method returns, and this list may hold anything. */
    private List<WetTile> checked(List<?> listed) {
        if (listed.size() > MOST_LISTED) {
            throw new UnusableAnswer(topic().text("exercise.tooMany", listed.size()));
        }
        Set<WetTile> tiles = new LinkedHashSet<>();
        for (Object item : listed) {
            if (!(item instanceof WetTile tile) || Objects.isNull(tile.cell())) {
                throw new UnusableAnswer(topic().text("exercise.noTile"));
            }
            tiles.add(tile);
        }
        return List.copyOf(tiles);
    }

    @Override
    public FloodOutput noAnswer(FloodInput input) {
        return new FloodOutput(List.of(), false, false);
    }

    /** The water comes at the end. Code that was stopped has none, and keeps the cells that it got to. */
    @Override
    public Picture picture(Setup setup, FloodOutput output, Touched touched, Supplier<Picture> ofTheAnswer) {
        return touched.isLastStep() && output.finished() ? ofTheAnswer.get() : FloodDiagram.touching(setup, touched);
    }
}
