package glassroom.guard.runtime;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@code HashMap}, and keeps its entries in the order in which they came. It has buckets of its own, because
 * the JDK's compare keys in an order that depends on their addresses.
 */
public final class CountedMap<K, V> extends AbstractMap<K, V> {
    private static final int ENTRY_BYTES = 64;

    /** Equal only to itself, so that the JDK never asks a learner's key anything. */
    private static final class Slot<K, V> {
        final CountedEntry<K, V> entry;
        final int hash;

        @Nullable
        Slot<K, V> sameHash;

        Slot(CountedEntry<K, V> entry, int hash, @Nullable Slot<K, V> sameHash) {
            this.entry = entry;
            this.hash = hash;
            this.sameHash = sameHash;
        }
    }

    private final Meter meter = Meter.current();
    private final Map<Integer, Slot<K, V>> byHash = new HashMap<>();
    private final Set<Slot<K, V>> inOrder = new LinkedHashSet<>();

    public CountedMap() {}

    public CountedMap(int capacity) {}

    public CountedMap(Map<? extends K, ? extends V> from) {
        putAll(from);
    }

    @Override
    public int size() {
        return inOrder.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key, ValueMethods.hash(key, meter)) != null;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        Slot<K, V> slot = find(key, ValueMethods.hash(key, meter));
        return slot == null ? null : slot.entry.getValue();
    }

    @Override
    public @Nullable V put(K key, V value) {
        int hash = ValueMethods.hash(key, meter);
        Slot<K, V> slot = find(key, hash);
        if (slot != null) {
            return slot.entry.setValue(value);
        }
        meter.allocate(1, ENTRY_BYTES);
        slot = new Slot<>(new CountedEntry<>(key, value), hash, byHash.get(hash));
        byHash.put(hash, slot);
        inOrder.add(slot);
        return null;
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        Slot<K, V> slot = find(key, ValueMethods.hash(key, meter));
        if (slot == null) {
            return null;
        }
        inOrder.remove(slot);
        unlink(slot);
        return slot.entry.getValue();
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return inOrder.size();
            }

            @Override
            public Iterator<Entry<K, V>> iterator() {
                return entries();
            }

            @Override
            public void clear() {
                removeIf(entry -> true);
            }
        };
    }

    private Iterator<Entry<K, V>> entries() {
        Iterator<Slot<K, V>> slots = Counted.iterator(inOrder.iterator());
        return new Iterator<>() {
            private @Nullable Slot<K, V> latest;

            @Override
            public boolean hasNext() {
                return slots.hasNext();
            }

            @Override
            public Entry<K, V> next() {
                latest = slots.next();
                return latest.entry;
            }

            @Override
            public void remove() {
                slots.remove();
                unlink(Objects.requireNonNull(latest));
            }
        };
    }

    private @Nullable Slot<K, V> find(@Nullable Object key, int hash) {
        meter.charge(Meter.OPERATION);
        Slot<K, V> slot = byHash.get(hash);
        while (slot != null && !Objects.equals(key, slot.entry.getKey())) {
            meter.charge(Meter.OPERATION);
            slot = slot.sameHash;
        }
        return slot;
    }

    private void unlink(Slot<K, V> slot) {
        Slot<K, V> before = byHash.get(slot.hash);
        if (slot.equals(before)) {
            byHash.compute(slot.hash, (hash, first) -> slot.sameHash);
            return;
        }
        for (; before != null; before = before.sameHash) {
            meter.charge(Meter.OPERATION);
            before.sameHash = slot.equals(before.sameHash) ? slot.sameHash : before.sameHash;
        }
    }
}
