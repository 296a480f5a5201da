/** Shortest paths on a grid. {@link glassroom.algo.search.AStar} holds the one loop that all five searches run. */
@NullMarked
package glassroom.algo.search;

import org.jspecify.annotations.NullMarked;
