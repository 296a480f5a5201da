/**
 * The library behind the search, which listings do not show. Taught code reaches it through {@link
 * glassroom.algo.search.fast.Search}. A cell is known by its number in reading order.
 */
@NullMarked
package glassroom.algo.search.fast;

import org.jspecify.annotations.NullMarked;
