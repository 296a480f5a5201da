package glassroom.guard.runtime;

import java.util.AbstractMap;
import org.jspecify.annotations.Nullable;

/** An entry of a map. Entries can hold entries, so comparing them is counted. */
final class CountedEntry<K, V> extends AbstractMap.SimpleEntry<K, V> {
    CountedEntry(K key, V value) {
        super(key, value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        Meter.current().charge(Meter.OPERATION);
        return super.equals(other);
    }

    @Override
    public int hashCode() {
        return ValueMethods.hashCode(this);
    }
}
