package glassroom.guard;

import glassroom.guard.runtime.InstanceFields;
import glassroom.guard.runtime.Meter;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.ConstructorUtils;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.jspecify.annotations.Nullable;

/** Copies what a learner's method returned, so that nothing of theirs leaves the guard and no stray null does. */
final class Answers {
    /** How to copy one kind of record. */
    private record Layout(List<Field> fields, List<Shape> shapes, Constructor<?> constructor) {}

    /** A declared type, with that of its items if it is a list. */
    private record Shape(
            Class<?> type, boolean mayBeNull, @Nullable Shape item) {
        static Shape of(AnnotatedType declared) {
            return new Shape(
                    ClassUtils.primitiveToWrapper(TypeUtils.getRawType(declared.getType(), null)),
                    declared.isAnnotationPresent(Nullable.class) || declared.getType() == void.class,
                    declared instanceof AnnotatedParameterizedType list
                            ? of(list.getAnnotatedActualTypeArguments()[0])
                            : null);
        }
    }

    private static final Map<Method, Shape> RESULTS = new ConcurrentHashMap<>();
    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            List<Field> fields = InstanceFields.of(type);
            Class<?>[] types = fields.stream().map(Field::getType).toArray(Class<?>[]::new);
            return new Layout(
                    fields,
                    fields.stream()
                            .map(field -> Shape.of(field.getAnnotatedType()))
                            .toList(),
                    ConstructorUtils.getAccessibleConstructor(type, types));
        }
    };

    private Answers() {}

    static @Nullable Object copy(@Nullable Object answer, Method method) {
        Shape shape = RESULTS.computeIfAbsent(method, fresh -> Shape.of(fresh.getAnnotatedReturnType()));
        if (answer == null && !shape.mayBeNull()) {
            throw new UnusableAnswer(Text.of("guard.answer.null", method.getName()));
        }
        return copy(answer, shape, method.getName());
    }

    private static @Nullable Object copy(@Nullable Object value, Shape shape, String method) {
        if (value == null ? !shape.mayBeNull() : !shape.type().isInstance(value)) {
            throw new UnusableAnswer(
                    Text.of("guard.answer.part", method, shape.type().getSimpleName(), value == null));
        } else if (value instanceof List<?> items) {
            Shape item = Objects.requireNonNull(shape.item());
            Meter.current().allocate(items.size(), Long.BYTES);
            return items.stream().map(each -> copy(each, item, method)).toList();
        } else if (!(value instanceof Record) || value instanceof Vec || value instanceof Cell) {
            return value;
        }
        Layout layout = LAYOUTS.get(value.getClass());
        @Nullable Object[] parts = new Object[layout.fields().size()];
        Meter.current().charge((long) parts.length * Meter.OPERATION);
        Arrays.setAll(
                parts,
                index -> copy(
                        InstanceFields.read(layout.fields().get(index), value),
                        layout.shapes().get(index),
                        method));
        try {
            return layout.constructor().newInstance(parts);
        } catch (ReflectiveOperationException cannotBe) {
            throw new IllegalStateException(cannotBe);
        }
    }
}
