package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.STOP_ON_DISCOVERY;
import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;

import glassroom.algo.search.AStar;
import glassroom.algo.search.BreadthFirst;
import glassroom.algo.search.Dijkstra;
import glassroom.algo.search.Fifo;
import glassroom.algo.search.GodotAStar;
import glassroom.algo.search.Greedy;
import glassroom.algo.search.JumpPoints;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.algo.search.Ties;
import glassroom.chapters.room.path.diagram.Ink;
import glassroom.chapters.room.path.editing.Completion;
import glassroom.chapters.room.path.editing.Editing;
import glassroom.chapters.room.path.history.Outcome;
import glassroom.chapters.room.path.history.Timeline;
import glassroom.lesson.Algorithm;
import glassroom.lesson.Example;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Grid search: A* and its relatives. A game calls it with a {@link PathInput}, and walks {@link PathInput#waypoints}. */
public final class PathTopic implements Topic<PathInput, SearchResult> {
    public static final PathTopic TOPIC = new PathTopic();

    private PathTopic() {}

    @Override
    public String id() {
        return PathSettings.ID;
    }

    @Override
    public List<Setting<?>> settings() {
        return PathSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return List.of(WALLS_WIPED, STOP_ON_DISCOVERY);
    }

    @Override
    public List<String> tools() {
        return Editing.TOOLS;
    }

    @Override
    public List<String> actions() {
        return Editing.ACTIONS;
    }

    @Override
    public Optional<Setting<Grid>> map() {
        return Optional.of(GRID);
    }

    @Override
    public Setup complete(Setup setup) {
        return Completion.of(setup);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        return Editing.apply(setup, gesture);
    }

    @Override
    public List<Example> examples() {
        return PathExamples.ALL;
    }

    /** The one loop, then the methods in which the algorithms differ. */
    @Override
    public List<Excerpt> code(Setup setup) {
        Stream<Excerpt> parts = Stream.concat(Stream.of(setup), Comparison.of(setup).stream())
                .flatMap(run -> parts(Searches.rules(run).fitting(run.get(GRID).isWeighted())));
        return Stream.concat(
                        Stream.of(Excerpt.of(AStar.class, "search")),
                        parts.collect(Collectors.toCollection(LinkedHashSet::new)).stream())
                .toList();
    }

    private static Stream<Excerpt> parts(SearchRules rules) {
        Class<?> plain = rules.ties() == Ties.GODOT ? GodotAStar.class : AStar.class;
        Excerpt cost = Excerpt.of(plain, "costVia");
        Excerpt priority = Excerpt.of(plain, "priority");
        return switch (rules.algorithm()) {
            case ASTAR -> Stream.of(cost, priority);
            case DIJKSTRA -> Stream.of(cost, priority, Excerpt.of(Dijkstra.class, "estimate"));
            case BFS ->
                Stream.of(Excerpt.of(BreadthFirst.class, "costVia"), Excerpt.of(Fifo.class, "put", "takeFirst"));
            case GREEDY -> Stream.of(cost, Excerpt.of(Greedy.class, "priority"));
            case JPS -> Stream.of(Excerpt.of(JumpPoints.class, "moves", "jump"), cost, priority);
        };
    }

    @Override
    public Run run(Setup setup, Implementations implementations) {
        return new SearchRun(setup);
    }

    @Override
    public Algorithm<PathInput, SearchResult> algorithm() {
        return (input, probe) -> Route.search(input.toSetup(), probe);
    }

    @Override
    public PathInput input(Setup setup) {
        return PathInput.of(setup);
    }

    @Override
    public Setup setup(PathInput input) {
        return input.toSetup();
    }

    @Override
    public Values fields(PathInput input, SearchResult output) {
        return Outcome.of(input.toSetup(), output).fields();
    }

    @Override
    public Picture picture(Setup setup, SearchResult output) {
        return run(setup).picture(0).apply(1);
    }

    @Override
    public Values result(Setup setup, Probe probe) {
        if (Comparison.of(setup).isEmpty()) {
            return Outcome.of(setup, Searches.find(setup, probe)).fields();
        }
        Timeline timeline = new Timeline(setup);
        for (int index = 0; probe.isHeard() && index < timeline.size(); index++) {
            Step step = timeline.step(index);
            step.values().asMap().forEach(probe::with);
            probe.at(step.label());
        }
        Outcome second = Objects.requireNonNull(timeline.second).outcome;
        return timeline.first
                .outcome
                .fields()
                .and(
                        "comparedCost",
                        second.trail().found() ? Double.valueOf(second.trail().cost()) : null)
                .and("comparedExpanded", second.trail().expanded());
    }

    @Override
    public Setup problem(Dice dice) {
        return Quiz.problem(dice);
    }

    @Override
    public Map<String, Role> roles() {
        return Map.of(
                "g",
                Ink.G,
                "start",
                Ink.G,
                "h",
                Ink.H,
                "goal",
                Ink.H,
                "current",
                Role.FOCUS,
                "next",
                Ink.OPEN,
                "open",
                Ink.OPEN);
    }

    @Override
    public Text narrate(Step step) {
        return Narration.of(step);
    }
}
