package glassroom.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import glassroom.algo.search.fast.Move;
import glassroom.algo.search.fast.Terrain;
import glassroom.files.maps.Scenario;
import glassroom.math.Cell;
import java.util.Arrays;

/** The same map as gdx-ai wants it: a graph built beforehand, searched with the octile heuristic. */
final class GdxGrid implements IndexedGraph<GdxGrid.Spot> {
    private static final float DIAGONAL_EXTRA = (float) Math.sqrt(2) - 1;

    /** A class, because gdx-ai tells nodes apart by identity. */
    static final class Spot {
        private final int index;
        private final int x;
        private final int y;
        private final Array<Connection<Spot>> links = new Array<>(8);

        Spot(int index, Cell cell) {
            this.index = index;
            x = cell.x();
            y = cell.y();
        }
    }

    private record Link(Spot getFromNode, Spot getToNode, float getCost) implements Connection<Spot> {}

    private final Terrain terrain;
    private final Spot[] spots;
    private final IndexedAStarPathFinder<Spot> finder;
    private final DefaultGraphPath<Connection<Spot>> path = new DefaultGraphPath<>();

    GdxGrid(Terrain terrain) {
        this.terrain = terrain;
        spots = new Spot[terrain.size()];
        Arrays.setAll(spots, index -> new Spot(index, terrain.cell(index)));
        for (Spot spot : spots) {
            if (!terrain.isWall(spot.index)) {
                for (Move move : terrain.steps(spot.index)) {
                    spot.links.add(new Link(spot, spots[terrain.after(spot.index, move)], (float) move.length()));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    double cost(Scenario scenario) {
        path.clear();
        finder.searchConnectionPath(
                spots[terrain.number(scenario.from())], spots[terrain.number(scenario.to())], GdxGrid::octile, path);
        double cost = 0;
        for (Connection<Spot> link : path) {
            cost += link.getCost();
        }
        return cost;
    }

    private static float octile(Spot from, Spot to) {
        int dx = Math.abs(from.x - to.x);
        int dy = Math.abs(from.y - to.y);
        return DIAGONAL_EXTRA * Math.min(dx, dy) + Math.max(dx, dy);
    }

    @Override
    public Array<Connection<Spot>> getConnections(Spot spot) {
        return spot.links;
    }

    @Override
    public int getIndex(Spot spot) {
        return spot.index;
    }

    @Override
    public int getNodeCount() {
        return spots.length;
    }
}
