package glassroom.algo.gaps;

import glassroom.math.Box;

/**
 * Where a moving box meets a solid: time is the share of the move.
 *
 * @param sideways whether it meets a side, and not a top or a bottom
 * @param corner whether it meets only a corner, as it does at every seam between two tiles
 */
record BoxContact(Box solid, double time, boolean sideways, boolean corner) {}
