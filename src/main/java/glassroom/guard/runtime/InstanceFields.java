package glassroom.guard.runtime;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** Reads an object's fields directly, so that none of a learner's methods runs. */
public final class InstanceFields {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return FieldUtils.getAllFieldsList(type).stream()
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                    .filter(field -> !field.getDeclaringClass().getModule().isNamed() && field.trySetAccessible())
                    .toList();
        }
    };

    private InstanceFields() {}

    /** In the order of their declaration, and without any of the JDK's. */
    public static List<Field> of(Class<?> type) {
        return FIELDS.get(type);
    }

    public static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException cannotBe) {
            throw new IllegalStateException(cannotBe);
        }
    }
}
