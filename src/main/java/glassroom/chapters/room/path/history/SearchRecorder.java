package glassroom.chapters.room.path.history;

import glassroom.algo.search.AStar.Label;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.Pathfinder;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.Searches;
import glassroom.trace.Probe;
import java.util.EnumSet;
import java.util.Set;

/** Runs a search once, and notes when things happened. It counts the steps by their labels and sees the open list. */
public final class SearchRecorder implements Pathfinder.Watcher {
    /** The labels that end a stride. */
    private static final Set<Label> ENDINGS = EnumSet.of(
            Label.BLOCKED, Label.START, Label.FOUND, Label.GLIMPSE, Label.EXPANDED, Label.EXHAUSTED, Label.NEAREST);

    private final CellLog log;
    private final IntList ends = new IntList();
    private final IntList strideNodes = new IntList();
    private final IntList growthSteps = new IntList();
    private int step;
    private int node = Nodes.NONE;
    private int openCount;

    private SearchRecorder(int cells) {
        log = new CellLog(cells);
    }

    public static SearchHistory record(PathInput input, Set<String> pitfalls) {
        SearchQuery query = Searches.query(input);
        SearchRecorder recorder = new SearchRecorder(query.terrain().size());
        SearchResult result = Searches.pathfinder().find(query, Probe.labelling(pitfalls, recorder::hear), recorder);
        Strides strides = new Strides(recorder.ends.toArray(), recorder.strideNodes);
        return new SearchHistory(
                SearchOutcome.of(input, pitfalls, result), strides, recorder.log, recorder.growthSteps.toArray());
    }

    private void hear(Enum<?> label) {
        if (ENDINGS.contains(label)) {
            ends.add(step);
            strideNodes.add(node);
            node = Nodes.NONE;
        }
        step++;
    }

    @Override
    public void put(int cell, double g, double f) {
        if (log.openedAt(cell) == CellLog.NEVER && ++openCount > growthSteps.size()) {
            growthSteps.add(step);
        }
        log.notePut(cell, g, step);
    }

    @Override
    public void taken(int cell) {
        node = cell;
        openCount--;
        log.noteTaken(cell, step);
    }
}
