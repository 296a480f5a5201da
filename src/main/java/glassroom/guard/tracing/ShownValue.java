package glassroom.guard.tracing;

import glassroom.guard.runtime.InstanceFields;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies a learner's value into one that never changes and can be said in any language. None of their code runs. */
final class ShownValue {
    /** The most parts that one variable shows. The rest are counted. */
    static final int MOST_PARTS = 400;

    private static final int MOST_NESTING = 5;
    private static final Text MORE = Text.formula("…");

    private int partsLeft = MOST_PARTS;

    private ShownValue() {}

    static @Nullable Object of(@Nullable Object value) {
        try {
            return new ShownValue().copy(value, 0);
        } catch (ConcurrentModificationException staleSublist) {
            return MORE;
        }
    }

    private @Nullable Object copy(@Nullable Object value, int depth) {
        partsLeft--;
        if (value == null) {
            return Text.formula("null");
        } else if (value instanceof Number
                || value instanceof Boolean
                || value instanceof Vec
                || value instanceof Cell) {
            return value;
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Character letter) {
            return "'" + letter + "'";
        } else if (value instanceof CharSequence text) {
            return "\"" + text + "\"";
        } else if (value instanceof Grid grid) {
            return Text.formula("Grid {0}×{1}", grid.width(), grid.height());
        } else if (depth == MOST_NESTING) {
            return MORE;
        } else if (value instanceof Collection<?> items) {
            return Text.formula("[{0}]", parts(items.iterator(), items.size(), depth));
        } else if (value instanceof Map<?, ?> map) {
            return copy(map.entrySet(), depth);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return Text.formula("{0} → {1}", copy(entry.getKey(), depth + 1), copy(entry.getValue(), depth + 1));
        } else if (value instanceof Optional<?> optional) {
            return copy(optional.stream().toList(), depth);
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            Iterator<?> items = IntStream.range(0, length)
                    .mapToObj(index -> Array.get(value, index))
                    .iterator();
            return Text.formula("[{0}]", parts(items, length, depth));
        }
        return fields(value, depth);
    }

    /** Only a learner's classes and our records show what is in them. */
    private Text fields(Object value, int depth) {
        Class<?> type = value.getClass();
        if (type.isSynthetic() || !(type.isRecord() || type.getPackageName().isEmpty())) {
            Class<?> known = type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type;
            return Text.formula("{0}(…)", known.getSimpleName());
        }
        List<Text> parts = InstanceFields.of(type).stream()
                .takeWhile(field -> partsLeft > 0)
                .map(field ->
                        Text.formula("{0}: {1}", field.getName(), copy(InstanceFields.read(field, value), depth + 1)))
                .toList();
        return Text.formula("{0}({1})", type.getSimpleName(), parts);
    }

    private List<@Nullable Object> parts(Iterator<?> items, int size, int depth) {
        List<@Nullable Object> parts = new ArrayList<>();
        while (items.hasNext() && partsLeft > 0) {
            parts.add(copy(items.next(), depth + 1));
        }
        if (parts.size() < size) {
            parts.add(Text.of("code.value.more", size - parts.size()));
        }
        return parts;
    }
}
