package glassroom.chapters.room.path.history;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.Pathfinder;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.Searches;
import glassroom.trace.Probe;
import java.util.Set;

/** Runs a search once, and notes when things happened. It counts the steps by their labels and sees the open list. */
public final class SearchRecorder implements Pathfinder.Watcher {
    private final CellLog log;
    private final IntList ends = new IntList();
    private final IntList strideNodes = new IntList();
    private final IntList labelSets = new IntList();
    private final IntList growthSteps = new IntList();
    private int step;
    private int node = Nodes.NONE;
    private int labels;
    private int openCount;

    private SearchRecorder(int cells) {
        log = new CellLog(cells);
    }

    public static SearchHistory record(PathInput input, Set<String> pitfalls) {
        SearchQuery query = Searches.query(input);
        SearchRecorder recorder = new SearchRecorder(query.terrain().size());
        SearchResult result = Searches.pathfinder().find(query, Probe.labelling(pitfalls, recorder::hear), recorder);
        Strides strides = new Strides(recorder.ends.toArray(), recorder.strideNodes, recorder.labelSets);
        return new SearchHistory(
                SearchOutcome.of(input, pitfalls, result), strides, recorder.log, recorder.growthSteps.toArray());
    }

    private void hear(Enum<?> label) {
        labels |= Strides.bit(label);
        if ((labels & Strides.ENDINGS) != 0) {
            ends.add(step);
            strideNodes.add(node);
            labelSets.add(labels);
            node = Nodes.NONE;
            labels = 0;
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
