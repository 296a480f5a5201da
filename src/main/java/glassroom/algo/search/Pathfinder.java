package glassroom.algo.search;

import glassroom.trace.Probe;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs one query after another in the same working memory. One thread uses it at a time. */
public final class Pathfinder {
    private NodeTable nodes = new NodeTable(0);
    private OpenList open = new Fifo(0);
    private @Nullable SearchRules openFor;

    /** Keeps no working memory, and takes nodes only for the cells that it comes near. It is slower for each cell. */
    public static SearchResult findOnce(Query query, Probe probe) {
        Nodes nodes = new PagedNodes(query.terrain().size());
        int[] path =
                query.on(nodes, query.openList(nodes, query.terrain().size())).run(probe);
        return SearchResult.along(path, query.terrain(), nodes.closedCount());
    }

    public SearchResult find(Query query, Probe probe) {
        return find(query, probe, (table, list) -> list);
    }

    /** Lets a watcher stand between the search and its open list. */
    public SearchResult find(Query query, Probe probe, BiFunction<Nodes, OpenList, OpenList> watcher) {
        if (nodes.capacity() < query.terrain().size()) {
            nodes = new NodeTable(query.terrain().size());
            openFor = null;
        }
        if (!query.rules().equals(openFor)) {
            open = query.openList(nodes, nodes.capacity());
            openFor = query.rules();
        }
        nodes.clear();
        open.clear();
        int[] path = query.on(nodes, watcher.apply(nodes, open)).run(probe);
        return SearchResult.along(path, query.terrain(), nodes.closedCount());
    }
}
