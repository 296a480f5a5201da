package glassroom.chapters.room.path.history;

import glassroom.algo.search.Nodes;
import glassroom.algo.search.OpenList;
import glassroom.algo.search.Query;
import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.Searches;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Probe;

/** Runs a search once, and notes when things happened. It counts the steps by their labels and sees the open list. */
public final class Recorder {
    private final CellLog log;
    private final Ints ends = new Ints();
    private final Ints strideNodes = new Ints();
    private final Ints labelSets = new Ints();
    private final Ints growthSteps = new Ints();
    private int step;
    private int node = Nodes.NONE;
    private int labels;
    private int openCount;

    private Recorder(int cells) {
        log = new CellLog(cells);
    }

    public static History record(Setup setup) {
        Query query = Searches.query(setup);
        Recorder recorder = new Recorder(query.terrain().size());
        SearchResult trail =
                Searches.pathfinder().find(query, Probe.labelling(setup.pitfalls(), recorder::hear), recorder::watch);
        Strides strides = new Strides(recorder.ends.toArray(), recorder.strideNodes, recorder.labelSets);
        return new History(Outcome.of(setup, trail), strides, recorder.log, recorder.growthSteps.toArray());
    }

    private void hear(String label) {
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

    private OpenList watch(Nodes nodes, OpenList open) {
        return new OpenList() {
            @Override
            public boolean isEmpty() {
                return open.isEmpty();
            }

            @Override
            public void put(int cell, double f) {
                if (log.openedAt(cell) == CellLog.NEVER && ++openCount > growthSteps.size()) {
                    growthSteps.add(step);
                }
                log.notePut(cell, nodes.g(cell), step);
                open.put(cell, f);
            }

            @Override
            public int takeFirst() {
                node = open.takeFirst();
                openCount--;
                log.noteTaken(node, step);
                return node;
            }

            @Override
            public void clear() {
                open.clear();
            }
        };
    }
}
