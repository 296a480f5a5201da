package glassroom.files.maps;

import glassroom.text.BadInput;
import glassroom.text.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A set of tile ids, written as {@code 1-3,9}. */
public final class TileIds {
    /** A global id's four highest bits say how its tile is flipped. */
    static final int WITHOUT_FLIP_FLAGS = 0x0FFF_FFFF;

    static final long LARGEST_ID = 0xFFFF_FFFFL;

    private static final Pattern GAP = Pattern.compile("[\\s,;+、]+");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,10})(?:-(\\d{1,10}))?");

    /** From the first id of each range to its last. No two ranges touch. */
    private final NavigableMap<Integer, Integer> ranges = new TreeMap<>();

    private TileIds(NavigableMap<Integer, Integer> overlapping) {
        overlapping.forEach((first, last) -> {
            Map.Entry<Integer, Integer> before = ranges.lastEntry();
            ranges.merge(before != null && first <= before.getValue() + 1 ? before.getKey() : first, last, Math::max);
        });
    }

    static TileIds of(Collection<Integer> ids) {
        return new TileIds(new TreeMap<>(ids.stream().collect(Collectors.toMap(id -> id, id -> id))));
    }

    static TileIds parse(String typed) {
        NavigableMap<Integer, Integer> ranges = new TreeMap<>();
        for (String item : GAP.splitAsStream(Names.tidy(typed)).toList()) {
            Matcher range = RANGE.matcher(item);
            long first = range.matches() ? Long.parseLong(range.group(1)) : -1;
            long last = first < 0 || range.group(2) == null ? first : Long.parseLong(range.group(2));
            if (first < 0 || last < first || last > (first == last ? LARGEST_ID : WITHOUT_FLIP_FLAGS)) {
                throw new BadInput("maps.wall.syntax", Lines.quoted(typed));
            }
            ranges.merge((int) first & WITHOUT_FLIP_FLAGS, (int) last & WITHOUT_FLIP_FLAGS, Math::max);
        }
        if (ranges.isEmpty()) {
            throw new BadInput("maps.wall.syntax", Lines.quoted(typed));
        }
        return new TileIds(ranges);
    }

    boolean contains(int id) {
        Map.Entry<Integer, Integer> range = ranges.floorEntry(id);
        return range != null && id <= range.getValue();
    }

    int largest() {
        return Collections.max(ranges.values());
    }

    boolean isSingle() {
        return ranges.firstKey() == largest();
    }

    @Override
    public String toString() {
        return ranges.entrySet().stream()
                .map(range -> range.getKey() + (range.getKey().equals(range.getValue()) ? "" : "-" + range.getValue()))
                .collect(Collectors.joining(","));
    }
}
