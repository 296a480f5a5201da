package glassroom.guard;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/** Finds the methods that an exercise asks for among a learner's, and writes headers as a learner would. */
public final class Signatures {
    private Signatures() {}

    /** In the order of their names, because reflection keeps no other. */
    public static List<Method> of(Class<?> methods) {
        return Stream.of(methods.getMethods())
                .sorted(Comparator.comparing(Method::getName).thenComparing(Method::getParameterCount))
                .toList();
    }

    /** Such as {@code int turned(int mask, int turns)}. */
    public static String header(Method method) {
        return simple(method.getGenericReturnType()) + " " + method.getName() + parameters(method);
    }

    public static String parameters(Executable method) {
        return Stream.of(method.getParameters())
                .map(parameter -> simple(parameter.getParameterizedType()) + " " + parameter.getName())
                .collect(Collectors.joining(", ", "(", ")"));
    }

    public static String simple(Type type) {
        return type.getTypeName().replaceAll("(\\w+[.$])+", "");
    }

    /** The static method that can take the place of a wanted one. */
    static Optional<Method> find(Method wanted, List<Class<?>> classes) {
        return classes.stream()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> method.getName().equals(wanted.getName()) && Modifier.isStatic(method.getModifiers()))
                .filter(method -> ClassUtils.isAssignable(wanted.getParameterTypes(), method.getParameterTypes(), true))
                .filter(method -> ClassUtils.primitiveToWrapper(wanted.getReturnType())
                        .isAssignableFrom(ClassUtils.primitiveToWrapper(method.getReturnType())))
                .min(Comparator.comparing((Method method) ->
                                method.getDeclaringClass().getName().contains("$"))
                        .thenComparing(method -> !Arrays.equals(method.getParameterTypes(), wanted.getParameterTypes()))
                        .thenComparing(Method::toString));
    }
}
