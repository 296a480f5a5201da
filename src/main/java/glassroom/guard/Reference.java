package glassroom.guard;

import glassroom.guard.bytecode.AllowList;
import glassroom.guard.runtime.Meter;
import glassroom.lesson.code.Budget;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Guard;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a learner's code can use, in short: an exercise's types, our maths, and what there is of the JDK. */
public final class Reference {
    private static final List<Class<?>> MATH =
            List.of(Vec.class, Cell.class, Grid.class, Box.class, Angles.class, Trig.class, Numbers.class);

    /** Every record and enum has these. */
    private static final Set<String> UNSAID = Set.of("equals", "hashCode", "toString", "values", "valueOf");

    /** A type, with its members as a learner would write them. */
    public record Entry(String name, Text sentence, List<String> members) {}

    private Reference() {}

    /** The exercise's own types come first. */
    public static List<Entry> of(Exercise<?, ?, ?> exercise) {
        AllowList allowed = new AllowList(exercise.types());
        return Stream.concat(exercise.types().stream(), MATH.stream())
                .distinct()
                .map(type -> new Entry(
                        type.getSimpleName(),
                        MATH.contains(type)
                                ? Text.of("editor.type." + type.getSimpleName())
                                : exercise.topic().text("exercise.type." + type.getSimpleName()),
                        members(type, name -> !UNSAID.contains(name) && allowed.lists(type, name))))
                .toList();
    }

    /** What of the JDK is there, and the limits. */
    public static List<Text> notes() {
        return List.of(
                Text.of("editor.reference.jdk"),
                Text.of(
                        "editor.reference.limits",
                        Budget.UNITS / 1_000_000,
                        Meter.MOST_DEPTH,
                        Meter.MOST_MEGABYTES,
                        Guard.LONGEST_SOURCE));
    }

    /** Constructors, constants, a record's parts in their order, and then the other methods by name. */
    private static List<String> members(Class<?> type, Predicate<String> listed) {
        List<String> parts = type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList()
                : List.of();
        Stream<String> constructors = Stream.of(type.getConstructors())
                .filter(any -> listed.test("<init>"))
                .map(constructor -> "new " + type.getSimpleName() + Signatures.parameters(constructor))
                .sorted();
        Stream<String> fields = Stream.of(type.getFields())
                .filter(field -> listed.test(field.getName()))
                .map(field -> (field.isEnumConstant() ? "" : Signatures.simple(field.getGenericType()) + " ")
                        + owner(field)
                        + field.getName());
        Stream<String> methods = Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && !method.isSynthetic()
                        && listed.test(method.getName()))
                .sorted(Comparator.comparing((Method method) ->
                                parts.contains(method.getName()) ? parts.indexOf(method.getName()) : parts.size())
                        .thenComparing(Method::getName)
                        .thenComparing(Signatures::parameters))
                .map(method -> Signatures.simple(method.getGenericReturnType()) + " " + owner(method) + method.getName()
                        + Signatures.parameters(method));
        return Stream.of(constructors, fields, methods).flatMap(each -> each).toList();
    }

    private static String owner(java.lang.reflect.Member member) {
        return Modifier.isStatic(member.getModifiers())
                ? member.getDeclaringClass().getSimpleName() + "."
                : "";
    }
}
