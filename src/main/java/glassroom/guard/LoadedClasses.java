package glassroom.guard;

import glassroom.guard.bytecode.Rewriter;
import glassroom.guard.runtime.CountedList;
import glassroom.guard.runtime.Meter;
import glassroom.guard.runtime.StaticFields;
import glassroom.lesson.code.CodeError;
import glassroom.text.Text;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One variant of a learner's classes in a loader of its own, behind the interface that their exercise declares. */
final class LoadedClasses {
    /** Carries what a learner's method threw, so that it is not taken for a fault in reading their answer. */
    static final class Thrown extends Error {
        Thrown(@Nullable Throwable cause) {
            super(null, cause, false, false);
        }
    }

    private final Class<?> methods;
    private final Map<Method, Method> found = new LinkedHashMap<>();
    private final List<StaticFields.Owner> owners = new ArrayList<>();
    private final Object proxy;

    LoadedClasses(Rewriter.Variant variant, Class<?> methods) {
        this.methods = methods;
        Loader loader = new Loader(variant.classes());
        List<Class<?>> classes = new ArrayList<>();
        for (Rewriter.ClassFile file : variant.classes()) {
            Class<?> type = loader.verified(file.name());
            classes.add(type);
            owners.add(owner(type, file.statics()));
        }
        for (Method wanted : Signatures.of(methods)) {
            Signatures.find(wanted, classes).filter(Method::trySetAccessible).ifPresent(own -> found.put(wanted, own));
        }
        proxy = Proxy.newProxyInstance(methods.getClassLoader(), new Class<?>[] {methods}, this::invoke);
    }

    List<CodeError> missingMethods() {
        return Signatures.of(methods).stream()
                .filter(wanted -> !wanted.isDefault())
                .filter(wanted -> found.keySet().stream()
                        .noneMatch(other -> other.getName().equals(wanted.getName())))
                .map(wanted -> CodeError.at(
                        CodeError.Kind.COMPILE,
                        0,
                        Text.of("guard.source.missing", "static " + Signatures.header(wanted))))
                .toList();
    }

    Object proxy() {
        return proxy;
    }

    StaticFields freshStatics() {
        return new StaticFields(owners);
    }

    private @Nullable Object invoke(Object self, Method wanted, @Nullable Object @Nullable [] given) throws Throwable {
        Method own = found.get(wanted);
        if (own == null) {
            return InvocationHandler.invokeDefault(self, wanted, given);
        }
        Meter meter = Meter.current();
        meter.statics().forget();
        meter.charge(10L * Meter.OPERATION);
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        Arrays.setAll(
                arguments,
                index -> arguments[index] instanceof List<?> list ? CountedList.viewOf(list) : arguments[index]);
        try {
            return Answers.copy(own.invoke(null, arguments), wanted);
        } catch (InvocationTargetException threw) {
            throw new Thrown(threw.getCause());
        }
    }

    private static StaticFields.Owner owner(Class<?> type, Map<String, String> statics) {
        Method initialiser = Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(Rewriter.INITIALISER) && method.trySetAccessible())
                .findFirst()
                .orElse(null);
        List<@Nullable Object> zeros = new ArrayList<>();
        statics.values()
                .forEach(descriptor -> zeros.add(
                        switch (descriptor) {
                            case "Z" -> false;
                            case "C" -> '\0';
                            case "B", "S", "I", "J", "F", "D" -> 0;
                            default -> null;
                        }));
        return new StaticFields.Owner(List.copyOf(statics.keySet()), zeros, initialiser);
    }

    private static final class Loader extends ClassLoader {
        private final List<Rewriter.ClassFile> files;

        Loader(List<Rewriter.ClassFile> files) {
            super(LoadedClasses.class.getClassLoader());
            this.files = files;
        }

        /** No class has an initialiser left, so this runs none of its code. */
        Class<?> verified(String name) {
            try {
                return Class.forName(name, true, this);
            } catch (ClassNotFoundException missing) {
                throw new TypeNotPresentException(name, missing);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = files.stream()
                    .filter(file -> file.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new ClassNotFoundException(name))
                    .bytes();
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
