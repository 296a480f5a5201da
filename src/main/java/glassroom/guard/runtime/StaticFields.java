package glassroom.guard.runtime;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Holds the static fields of a learner's classes in their place. They start afresh for each call, so that no call can
 * leave anything for the next, and any tick plays again as it did.
 */
public final class StaticFields {
    /**
     * One class's fields.
     *
     * @param zeros the value of each before the initialiser has run
     */
    public record Owner(
            List<String> names,
            List<@Nullable Object> zeros,
            @Nullable Method initialiser) {}

    private final List<Owner> owners;
    private final @Nullable Object[][] values;

    public StaticFields(List<Owner> owners) {
        this.owners = owners;
        values = new Object[owners.size()][];
    }

    public void forget() {
        Arrays.fill(values, null);
    }

    public static @Nullable Object get(Meter meter, int owner, int field) {
        return meter.statics().of(owner, meter)[field];
    }

    public static void put(@Nullable Object value, Meter meter, int owner, int field) {
        meter.statics().of(owner, meter)[field] = value;
    }

    /** Those of a class that have been used in this call, by name. */
    public Map<String, @Nullable Object> inUse(int owner) {
        Map<String, @Nullable Object> byName = new LinkedHashMap<>();
        for (int field = 0; values[owner] != null && field < values[owner].length; field++) {
            byName.put(owners.get(owner).names().get(field), values[owner][field]);
        }
        return byName;
    }

    private @Nullable Object[] of(int index, Meter meter) {
        if (values[index] == null) {
            Owner owner = owners.get(index);
            meter.charge(owner.zeros().size() + 4L * Meter.OPERATION);
            values[index] = owner.zeros().toArray();
            if (owner.initialiser() != null) {
                try {
                    owner.initialiser().invoke(null);
                } catch (ReflectiveOperationException failed) {
                    throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(failed.getCause(), failed));
                }
            }
        }
        return values[index];
    }
}
